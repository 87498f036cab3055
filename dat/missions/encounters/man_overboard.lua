-- The load is so light that it takes every jerk of the tug, and it has a man on it.
local scenes = require("encounter_scenes")

local JOLT = 32 -- m/s gained or lost between two ticks
local RECOVERY = 2 -- s, so that one jerk and its rebound count once
local DOCKED = 0.15 -- of the fee, for each jolt
local COMPLAINTS = {
  tr_noop("Oof. That was the paint. Gently!"),
  tr_noop("That was my lunch, and it's still in here with me."),
  tr_noop("One more like that and I'll take my chances with the lifeboat."),
}

---@param m table
local function cast_adrift(m)
  scenes.begin(m, 2000, tr("the painter's drift"))
  m.trader = scenes.spawn(m, { based_on = "mule", name = tr_noop("Second Coat") }, scenes.at(m, 350, 300))
  m.load = world.spawn("encounter_cradle", { pos = scenes.at(m, 1100, -200), vel = scenes.way(m, 18, -4), spin = 20 })
  m.lock, m.jolts, m.vel, m.sore_until = scenes.at(m, 350, 80), 0, m.load.vel, 0
end

---@param m table
local function feel(m)
  local change = (m.load.vel - m.vel):length() * world.fragility
  m.vel = m.load.vel
  if change > JOLT and world.time > m.sore_until then
    m.jolts, m.sore_until = m.jolts + 1, world.time + RECOVERY
    if not COMPLAINTS[m.jolts] then
      mission.fail("He unhooked himself, and waited for the lifeboat.")
      return
    end
    m.load:say(COMPLAINTS[m.jolts])
    mission.adjust(tr("Jolts"), -math.floor(m.jolts * DOCKED * m.fee))
  end
  mission.objective(tr("Stop him at the marker. Thrust in short taps. Jolts: {} of the {} that he will stand",
    m.jolts, #COMPLAINTS))
end

return scenes.mission("man_overboard", "trader", 2600, {
  title = "Man overboard",
  text = "Our painter stepped back to look at his work. Put a line on his cradle and bring him to our airlock, with \z
    no jerks: he has five minutes of air and a bad back.",
  deadline = 300,
  standing = { traders = 2 },
  objects = { "encounter_cradle" },
  stages = {
    { id = "catch", objective = "Match speed with the cradle, and put a line on it", hook = "m.load",
      start = cast_adrift },
    {
      id = "fetch", tow = "m.load", system = "m.system", pos = "m.lock", range = 110, tick = feel,
      objective = "Stop him at the marker. Thrust in short taps",
      start = function(m)
        m.vel, m.fee = m.load.vel, mission.reward
        m.load:say(tr("Take up the slack slowly. And from here I can see I've missed a bit."))
      end,
    },
    {
      id = "aboard",
      start = function(m)
        scenes.farewell(m.trader, m.jolts == 0 and tr("He's in, and he hasn't spilt a drop.")
          or tr("He's in. He is mostly blue, but we think that it's the paint."))
        mission.finish()
      end,
    },
  },
})
