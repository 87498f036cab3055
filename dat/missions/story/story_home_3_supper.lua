local chapters = require("chapters")
local late = require("dark_late")
local story = require("story")

local START, WINDOW = vec(-4000, -150), vec(-2550, -280)

---@param m table
local function arrive(m)
  player.teleport("alder")
  player.ship:place({ pos = START + { 260, 0 }, vel = { 0, 0 }, heading = 0 })
  m.patience = late.put("dark_late_patience", "alder", START)
  m.rest = START
  world.hard_place({ pos = WINDOW, radius = 1900, name = tr("the approach to Haven") })
end

---@param m table
local function wait_for_two(m)
  late.hold(m.patience, m.rest)
  if late.two_pulls(m, m.patience) then
    late.tug_back(m.patience, tr("Two pulls come back."))
    mission.next()
  end
end

---@param m table
local function lose_nerve(m)
  if m.patience:distance(WINDOW) < 1000 and chapters.first(m, "stop") then
    late.tug_back(m.patience, tr("One long pull comes up the line. It means stop."))
  end
end

---@param m table
local function hand_over(m)
  late.show_ending(m)
  player.give_ship("bollard")
  player.tell(tr("The Patience, a Bollard, is waiting for you in the Shipyard at Haven."))
  world.news(tr("New sign at Haven"), tr("Marrow's yard is now Marrow and Daughter. Customers are asked not to guess \z
    which is which."))
end

---@type MissionFile
return story.chapter("lamp_house", {
  title = "Late for supper",
  text = "A Guild carrier will take you both to Alder. Tow Nell Marrow the last mile to Haven by hand. The Patience \z
    is yours when you get there.",
  load = 375,
  objects = { "dark_late_patience" },
  offer = {
    after = { "story_home_2_all_out" },
    talk = {
      { nell = "Nell Marrow. They've explained it to me three times, and I've stopped asking them to. They say \z
        that my girl owns a yard." },
      { nell = "The Guild will carry us to Alder, but I'm not going home as freight. Tow me in, and have the \z
        Patience for the fee. We'll talk by the rope: two pulls for ready, one for stop." },
    },
  },
  stages = {
    late.scene("patience", {
      id = "ready", objective = "Harpoon the Patience. Give two pulls: thrust, ease off, and thrust again",
      system = "alder", mark = { "m.patience" }, retry = true, start = arrive, tick = wait_for_two,
    }),
    late.scene("patience", {
      id = "window", objective = "Tow the Patience toward Haven, and stop her in the ring",
      tow = "m.patience", system = "alder", pos = WINDOW, range = 300, tick = lose_nerve,
      radio = { { nell = "They've moved the Gravel. No, they haven't. I'm talking too much." } },
    }),
    late.scene("patience", {
      id = "nerve", objective = "Give two pulls, to say that you are ready when she is",
      system = "alder", mark = { "m.patience" }, start = function(m) m.rest, m.is_slack = m.patience.pos, false end,
      tick = wait_for_two,
      talk = {
        { nell = "I can pick out our window from here. Third from the hub. I said I'd be back by seven." },
        { nell = "She's twice my age. What do I say to her? Don't tell me. Just ask me again, on the \z
          rope." },
      },
    }),
    {
      id = "tow", objective = "Bring the Patience in to Haven, in Alder", tow = "m.patience", to = "haven",
      radio = { { odile = "Patience, this is the yard. Berth's clear. Mind the paint." } },
    },
    {
      id = "end",
      talk = {
        "Haven kept every deck open. Four of the thirty-one died here even so, and some people on the dock turn their \z
          backs on you. Odile has a list of them, for you to go and see.",
        "Nell Marrow comes down the ramp. She is thirty-four. She looks along the whole crowd at the height of a \z
          child, and then she stops, and looks up.",
        { nell = "Odile Marrow, what have you done to your hair? Where's your brother?" },
        { odile = "Come inside, Mum. I've a lot to tell you, and I kept your tea." },
        "At the door she turns round.",
        { odile = "I'll have new engines in the Patience by morning. Take up the slack gently." },
      },
    },
  },
  on = { finish = hand_over },
})
