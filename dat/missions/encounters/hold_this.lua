-- A load must be kept in one place, in a blast that keeps changing its direction.
local chapters, scenes = require("chapters"), require("encounter_scenes")

local RING, LOST = 150, 1300 -- m from the mark
local NEEDED = 50 -- s in the ring
local BLAST, DRAG = 45, 0.1 -- m/s, and per second
local PERIOD, WARNING = 15, 4 -- s
local VEER = 75 -- degrees

---@param m table
local function blow(m)
  if m.blast then
    m.blast:remove()
  end
  m.blast = world.current({ pos = m.mark, radius = LOST + 300, vel = m.wind * BLAST, drag = DRAG })
  m.wind, m.veer_at = m.wind:rotated(m.veer), world.time + PERIOD
end

---@param m table
local function part_the_line(m)
  scenes.begin(m, 1400, tr("the furnace draught"))
  m.mark, m.held, m.wind = scenes.at(m, 650, 0), 0, scenes.way(m, 0, 1)
  m.veer = math.random(2) == 1 and VEER or -VEER
  m.load = scenes.spawn(m, { based_on = "dumb_barge", name = tr_noop("Slag lighter"), mass = 400, radius = 44 }, m.mark)
  m.trader = scenes.spawn(m, { based_on = "dray", name = tr_noop("Tea Break") }, scenes.at(m, 950, -330))
  m.trader:hold()
end

---@param m table
local function hold(m)
  local off = m.load:distance(m.mark)
  m.held = m.held + (off < RING and chapters.line_on(m.load) and chapters.TICK or 0)
  if m.held >= NEEDED then
    scenes.farewell(m.trader, tr("Spliced. I'd have been quicker, but it's restful, watching somebody else do it."))
    mission.finish()
  elseif off > LOST then
    mission.fail("The lighter blew away.")
  elseif world.time >= m.veer_at then
    blow(m)
  elseif world.time >= m.veer_at - WARNING and m.warned ~= m.veer_at then
    m.warned = m.veer_at
    m.trader:say(m.veer > 0 and tr("Draught's shifting. Work round it anticlockwise!")
      or tr("Draught's shifting. Work round it clockwise!"))
  end
  mission.objective(off < RING and tr("Stay upstream, and hold it in the ring for {} s more", (NEEDED - m.held) // 1)
    or tr("Pull the lighter back into the ring. It is {} m out", chapters.round(off - RING)))
end

return scenes.mission("hold_this", "miner", 2800, {
  title = "Hold this a minute",
  text = "My line's parted, and they're about to open the furnace dampers. Hook my lighter and keep it where it is \z
    while I splice. The draught goes round, so you'll have to as well.",
  deadline = 300,
  standing = { compact = 2 },
  objects = { "dumb_barge" },
  stages = {
    { id = "hook", objective = "Put a line on the lighter", hook = "m.load", start = part_the_line },
    {
      id = "hold", objective = "Hold the lighter in the ring", mark = { "m.load", "m.mark" }, tick = hold,
      start = function(m)
        world.hard_place({ pos = m.mark, radius = RING, name = tr("the ring") })
        m.trader:say(tr("There go the dampers. Get upstream of it!"))
        blow(m)
      end,
    },
  },
})
