local chapters = require("chapters")
local lights = require("lights")

local at = lights.frame(-2000, 2400)
local CORE, BALANCE = at(-700, -600), at(800, 300)
local STEADY, STILL = 110, 18 -- m from the point of balance, and m/s
local WELDING = 25 -- s

---@param m table
local function lay(m)
  lights.build(m, "site_tooth", { { -700, -600, 0 }, { 800, 860 }, { 800, -260 } })
  world.well({ system = m.system, pos = CORE, radius = 260, gravity = 15, reach = 1000 })
  for _, north in ipairs({ 560, -560 }) do
    world.well({ system = m.system, pos = BALANCE + { 0, north }, radius = 240, gravity = 17, reach = 1000 })
  end
  lights.build(m, "site_false_lamp", { { 1250, 560 }, { 1250, 40 } })
  m.load, m.welded = lights.put(m, "lights_gate", CORE + { 0, 215 }), 0
end

---@param m table
local function balance(m)
  local off = m.load:distance(BALANCE)
  if off < STEADY and m.load.vel:length() < STILL then
    m.welded = m.welded + chapters.TICK
    world.effect("sparks", m.load.pos + vec(90, 0):rotated(m.welded * 200), { size = 40, colour = lights.AMBER })
  end
  mission.objective(tr("Hold Gate Nine still, within {} m of the marker between the two rocks. Now {} m. Welded: {}%",
    STEADY, chapters.round(off), chapters.round(100 * m.welded / WELDING)))
  if m.welded >= WELDING then
    mission.next()
  end
end

---@type MissionFile
return lights.chapter({
  system = "scuttle", at = at, meet = at(-700, 250), bar = "smith", side = "wreckers", dust = 0.06, lay = lay,
}, {
  title = "The waiting room",
  text = "Gate Nine, 3,400 t of the old dock, lies on a dense rock in Scuttle. Lift it off with your skipper, and \z
    hold it balanced between two more while it is welded. A Bollard is advised.",
  reward = 40000,
  load = 3400,
  pull = 65000,
  crew = 1,
  objects = { "lights_gate", "site_tooth", "site_false_lamp" },
  offer = {
    after = { "lights_07_the_chain" },
    talk = {
      { lights_carey = "When they told us to go home, we took the waiting room. We hid it on a heavy rock in Scuttle, \z
        and it's been too heavy to fetch ever since. Have your skipper pull with you, straight up." },
      { lights_pipit = "Then it wants its back straightening. We do that between two rocks, which pull it both ways. \z
        Hold it dead in the middle, like the bar of an H. It will try to fall to one side. They all do." },
    },
  },
  stages = {
    { id = "go", objective = "Fly to Gate Nine, in Scuttle" },
    {
      id = "lift", retry = true, objective = "Harpoon Gate Nine, order your skipper to pull, and climb to the ring",
      tow = "m.load", pos = at(-600, 450), range = 220,
      radio = { { lights_carey = "Upsy-daisy. The benches are still in it, and my initials." } },
    },
    {
      id = "balance", objective = "Bring Gate Nine between the two rocks", mark = { "m.load", "m.goal" },
      start = function(m) m.goal = BALANCE end, tick = balance,
      radio = { { lights_pipit = "Come in along the middle, slowly. If it leans, pull the other way at once." } },
    },
    {
      id = "home", objective = "Land at Cut and Shut", land = "cut_and_shut",
      start = function(m)
        lights.moor(m.load)
        local pos, heading = m.load.pos, m.load.heading
        world.remove(m.load)
        lights.put(m, { based_on = "lights_gate", fixed = true }, pos, { heading = heading })
      end,
      radio = { { lights_pipit = "That's straight. That's really very well spaced. We'll take it from here." } },
    },
    {
      id = "end",
      talk = {
        "The arrivals board still works. Every line of it says DELAYED. Under the third bench is a drawer out of the \z
          Left Luggage, with a folded coat in it for a mattress.",
        { lights_carey = "There were sixty-one, if you count the baby. I had him nine days, and no milk. So I handed \z
          him in at the Guild's window, and they gave me a ticket." },
        { lights_carey = "They put him down under Sundries. Don't stand there, chick, it's rude. Go to the bar." },
      },
    },
  },
})
