local story = require("story")

---@type MissionFile
return story.chapter("lamp_house", {
  title = "Steady pull",
  text = "Odile has claimed the old Wick as salvage, and wants it towed home to Tern.",
  reward = 12000,
  load = 600,
  offer = {
    after = { "story_light_2_change" },
    talk = {
      { odile = "You had the line on it, so it's yours, and I'm buying it. I won't have it fed to a furnace." },
      { odile = "It's five jumps to Tern, so watch your fuel, and Holt's sending the Harriers along. I'll ride with \z
        you. You needn't talk." },
    },
  },
  stages = {
    {
      id = "tow", objective = "Tow the old Wick to Tern, in Alder", tow = "m.wick", to = "tern",
      spawn = { wick = { object = "story_old_wick", system = "ninth", pos = { -1700, 1100 }, spread = 0 } },
      start = function(m) m.guards = story.guards("ninth", { -1000, 1500 }) end,
    },
    {
      id = "end",
      talk = {
        "The relief grain got in the day before you, on time, like everything else. Children are sliding down the \z
          heap. Odile watches them for a good while.",
        { odile = "That one in the red has a bad chest. She gets her medicine on Thursdays, from Saffron. I asked." },
        "A parcel is waiting, with no note. It is one tag from Gannet's coat, and it says Patience.",
        "Odile gets out the flask. The tea has gone cold at last, and she shares it between two cups.",
        { odile = "Too much sugar, she always did. Drink up. There's a hulk off the Gravel that won't tow itself." },
      },
    },
  },
  on = {
    finish = function()
      world.change("alder", {
        stations = {
          old_wick = { name = "The \z
            Overdue", pos = { 950, 750 }, radius = 55, sprite = "gfx/stations/beacon.svg", spin = 0 },
        },
      })
      world.news("A lamp for the overdue", "The old Wick has been moored over Tern. It is not lit. Tugs that pass it \z
        have taken to giving two pulls on the line.")
    end,
  },
})
