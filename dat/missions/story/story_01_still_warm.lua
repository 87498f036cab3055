local chapters = require("chapters")
local dark = require("dark_early")
local story = require("story")

local ADRIFT, DRIFT = { 900, 1500 }, { -32, 0 } -- m and m/s
local DUST = { -1700, 1500 } -- It stops the boat for a pilot who is slow to come.
local INSPECTION = vec(-1300, 750)
local RUN_OUT = 14 -- s of drift between the harpoon biting and the middle of the first ring

---@param m table
local function set_adrift(m)
  m.boat = world.spawn("story_workboat", { system = "alder", pos = ADRIFT, vel = DRIFT, heading = 160 })
  m.dust = world.current({ system = "alder", pos = DUST, radius = 350, drag = 0.1 })
  for _, side in ipairs({ -1, 1 }) do
    dark.build(m, "alder", "site_dolphin", INSPECTION + vec(0, 290 * side):rotated(30))
  end
end

---@param m table
local function ring_ahead(m)
  m.stop = m.boat.pos + m.boat.vel * RUN_OUT
  m.lane = world.hard_place({ system = "alder", pos = m.stop, radius = 800, name = tr("the ferry lane") })
end

---@param m table
local function call_the_speed(m)
  mission.objective(tr("Follow the green pointer, until she stops in the ring: {} m/s",
    chapters.whole(story.speed(m.boat))))
end

---@type MissionFile
return story.chapter("haven", {
  title = "Still warm",
  text = "A workboat is drifting past Haven, and nobody saw it come. Stop it with your line, set it down to be \z
    inspected, and bring it to Odile Marrow's yard.",
  reward = 3000,
  bonus = 0.3,
  par = 30,
  load = 30,
  objects = { "story_workboat", "site_dolphin" },
  offer = {
    talk = {
      { odile = "How's my tug? Don't tell me, I heard you dock." },
      { odile = "Beacon blinked this morning. When it stopped, there was a workboat out there. No flight plan. A make \z
        I haven't seen since I was small." },
      { odile = "She's moving. Any fool can start a load. Go and stop one." },
    },
  },
  stages = {
    {
      id = "catch", retry = true, objective = "Fly up to the drifting workboat, and harpoon it", system = "alder",
      keys = { "go_to", "harpoon" }, start = set_adrift, hook = "m.boat",
      radio = { { odile = "Come up alongside. Go her speed. Then fire." } },
    },
    {
      id = "brake", objective = "Hold the boat back until she stops in the ring", keys = { "thrust" },
      system = "alder", tow = "m.boat", pos = dark.point("stop"), range = 280, speed = 12, start = ring_ahead,
      tick = call_the_speed,
      radio = { { odile = "Rope won't push. Slow down, let her go by, and the line will stop her. Gently." } },
    },
    {
      id = "mark", objective = "Tow the boat between the posts, and stop her in the small ring",
      keys = { "thrust", "reverse", "reel_in" }, system = "alder", tow = "m.boat", pos = { INSPECTION.x, INSPECTION.y },
      range = 140, speed = 25,
      start = function(m)
        dark.lift(m, "lane", "dust")
        m.lane = world.hard_place({ system = "alder", pos = INSPECTION, radius = 550, name = tr("the inspection bay") })
      end,
      radio = {
        { control = "Tug, Haven Control. Unlisted boat to inspection ring. Dead stop. Control out." },
        { odile = "Follow the green pointer. Brake early. Short line, short swing." },
      },
    },
    {
      id = "tow", objective = "Bring the workboat in to Haven. The berth pays more than the autopilot",
      tow = "m.boat", to = "haven",
      start = function(m)
        dark.lift(m, "lane")
        world.effect("ring", m.boat, { size = 140 })
      end,
      radio = {
        { control = "Scan complete. Persons, nil. Heat sources, one, half a litre. Cleared to berth. Control out." },
        { odile = "Between my arms, slow and straight. Mind the paint." },
      },
    },
    {
      id = "flask", start = dark.strike,
      talk = {
        "The boat is empty. Its licence ran out sixty years ago, in the week of the Dark, and there is no dust on it.",
        { dockhand = "There's a flask under the seat, in a sort of woollen sock. Whoever knitted that wants locking \z
          up." },
        "He unscrews the top. The tea is still hot.",
        { odile = "Give me that." },
        "She holds it for some time, and then puts it in her overalls.",
        { odile = "If one's come out, there'll be others. Find me in the bar." },
      },
    },
  },
})
