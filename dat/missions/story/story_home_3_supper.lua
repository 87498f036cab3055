local story = require("story")

---@type MissionFile
return story.chapter("lamp_house", {
  title = "Late for supper",
  text = "Nell Marrow wants a tow home to Haven. The Patience is yours when you get there.",
  load = 375,
  offer = {
    after = { "story_home_2_all_out" },
    talk = {
      { trader = "Nell Marrow. They've explained it to me three times, and I've stopped asking them to. They say that \z
        my girl owns a yard.", name = "Nell Marrow" },
      { trader = "My money's no good now, so take the Patience for the fee. Only tow me home in her first. It's five \z
        jumps, and I need all of them.", name = "Nell Marrow" },
    },
  },
  stages = {
    {
      id = "tow", objective = "Tow the Patience to Haven, in Alder", tow = "m.patience", to = "haven",
      start = function(m)
        m.patience = world.spawn({ based_on = "bollard", name = "Patience", armour = 2500, price = 0 }, {
          system = "ninth", pos = { -1700, 1100 }, disabled = true,
        })
      end,
    },
    {
      id = "end",
      talk = {
        "Haven kept every deck open. Four of the thirty-one were here even so, and some people on the dock turn their \z
          backs on you. Odile has a list of them, for you to go and see.",
        "Nell Marrow comes down the ramp. She is thirty-four. She looks along the whole crowd at the height of a \z
          child, and then she stops, and looks up.",
        { trader = "Odile Marrow, what have you done to your hair? Where's your brother?", name = "Nell Marrow" },
        { odile = "Come inside, Mum. I've a lot to tell you, and I kept your tea." },
        "At the door she turns round.",
        { odile = "I'll have new engines in that Bollard by morning. Take up the slack gently." },
      },
    },
  },
  on = {
    finish = function()
      player.give_ship("bollard")
      player.tell("The Patience, a Bollard, is waiting for you in the Shipyard at Haven.")
      world.news("New sign at Haven", "Marrow's yard is now Marrow and Daughter. Customers are asked not to guess \z
        which is which.")
    end,
  },
})
