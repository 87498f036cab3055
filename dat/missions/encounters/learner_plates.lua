-- The player is the brake on another tug's load, and must keep its speed within a band.
local chapters = require("chapters")
local scenes = require("encounter_scenes")

local SLOWEST, FASTEST, RUNAWAY, STOPPED = 15, 35, 90, 4 -- m/s
local NEEDED = 42 -- s within the band
local THROTTLES = { 0.2, 0.35, 0.15, 0.45, 0.25 } -- The learner's, in turn.
local SPELL = 8 -- s at each
local AIM, MOST_AIM = 5, 45 -- degrees for each m/s of drift, and degrees
local STOP_WITHIN = 20 -- s
local NERVES = {
  tr_noop("Mirror, signal, tow. Is that too fast? It feels fast."),
  tr_noop("Sorry! My knee's doing it by itself."),
  tr_noop("Is it still there? I daren't look."),
  tr_noop("He's writing something down. Why is he writing something down?"),
  tr_noop("It's my sixth go. Mum's made a cake that will do either way."),
}

---@param m table
local function line_up(m)
  scenes.begin(m, 2600, tr("the test course"))
  m.load = scenes.spawn(m, { based_on = "dumb_barge", name = tr_noop("Test weight"), mass = 1200, radius = 46 },
    scenes.at(m, 600, 0))
  m.trader = scenes.spawn(m, { based_on = "dray", name = tr_noop("Learner") }, scenes.at(m, 800, 0))
  m.trader:pull(m.load)
  m.good, m.spell, m.change_at = 0, 0, 0
end

---A helping tug stands off to one side, so the learner must be aimed against the weight's drift to keep to the course.
---@param m table
---@param throttle number
local function steer(m, throttle)
  -- The HUD's pointer leads to this marked point.
  m.lead = m.load.pos + scenes.way(m, -300, 0)
  local drift = m.load.vel:dot(scenes.way(m, 0, 1))
  m.trader:pull(m.load, scenes.way(m, throttle, 0):rotated(math.max(-MOST_AIM, math.min(-AIM * drift, MOST_AIM))))
end

---@param m table
local function drive(m)
  local speed = m.load.vel:length()
  if world.time >= m.change_at then
    m.spell, m.change_at = m.spell + 1, world.time + SPELL
    if NERVES[m.spell] then
      m.trader:say(NERVES[m.spell])
    end
  end
  steer(m, THROTTLES[(m.spell - 1) % #THROTTLES + 1])
  m.good = m.good + (speed >= SLOWEST and speed <= FASTEST and chapters.TICK or 0)
  if speed > RUNAWAY then
    mission.fail("Failed for speeding. There is always a seventh go.")
  elseif m.good >= NEEDED then
    mission.next()
  else
    mission.objective(tr("Pull back from astern, to keep the weight between {} and {} m/s. Now {} m/s, with {} s to go",
      SLOWEST, FASTEST, chapters.round(speed), math.ceil(NEEDED - m.good)))
  end
end

---@param m table
local function stop(m)
  local speed = m.load.vel:dot(scenes.way(m, 1, 0))
  steer(m, 0.3)
  mission.objective(tr("Emergency stop! Pull back hard. Now {} m/s", chapters.round(speed)))
  if speed < STOPPED then
    scenes.farewell(m.trader, tr("I've passed! He says he's never seen such control. I had my eyes shut!"))
    mission.finish()
  end
end

return scenes.mission("learner_plates", "drifter", 2600, {
  title = "Learner plates",
  text = "It's my towing test, and my second line hasn't turned up. Could you hook on behind the weight, and hold \z
    it back to a steady speed? I can do going. It's only the amount.",
  deadline = 300,
  standing = { guild = 2 },
  objects = { "dumb_barge" },
  stages = {
    { id = "hook", objective = "Put a line on the test weight, from astern", hook = "m.load", start = line_up },
    { id = "steady", objective = "Hold the weight to a steady speed", mark = { "m.load", "m.lead" }, tick = drive },
    {
      id = "stop", objective = "Emergency stop! Pull back hard", mark = { "m.load", "m.lead" }, deadline = STOP_WITHIN,
      tick = stop,
      start = function(m)
        m.trader:say(tr("He's hit the dashboard! That means stop! Which one's stop?"))
      end,
    },
  },
})
