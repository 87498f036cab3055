local loads = require("loads")

local SPIN = 30 -- °/s, unless the load was already tumbling
local SPIN_UP = 5 -- °/s²
local STALLED = 15 -- °/s
local HOLDING = 1500 -- kN. A line with less tension than this is not holding the hull back.
local SEIZES_IN = 3 -- s for which it is held below that spin. The gyro recovers while it is not.
local SMOOTHING = 0.8 -- s. A hull that only swings to and fro on a taut line has stopped turning.

return {
  name = "Stuck gyro",
  kind = "find",
  description = "It keeps the hull spinning. Hook on, and pull steadily until it seizes.",
  tone = "hazard",
  icon = "gfx/outfits/find_tumbling.svg",
  obvious = true,
  -- An AI pilot keeps its line slack, so a rival's bridle holds the hull in place of a pull.
  signals = { slip_bridled = function(_, _, memory) memory.bridled = true end },
  on = {
    ---@param load Ship
    ---@param memory table
    pulse = function(load, _, memory)
      memory.rate = memory.rate or (math.abs(load.spin) > STALLED and load.spin or SPIN)
      memory.spin = memory.spin and memory.spin + (load.spin - memory.spin) * loads.PULSE / SMOOTHING or load.spin
      local turning = memory.spin * (memory.rate < 0 and -1 or 1)
      local is_pulled = loads.pull(load) * load.mass > math.min(HOLDING, 8 * load.mass)
      local is_held = turning < STALLED and (is_pulled or memory.bridled)
      memory.bridled = nil
      memory.held = math.max((memory.held or 0) + (is_held and loads.PULSE or -loads.PULSE / 2), 0)
      -- Slowing the hull is the first half of the work, and holding it so is the second.
      local slowed = math.max(0, math.min((math.abs(memory.rate) - turning) / (math.abs(memory.rate) - STALLED), 1))
      memory.gauge = 1 - (slowed + memory.held / SEIZES_IN) / 2
      memory.note = is_held and tr("Seizing") or is_pulled and tr("Keep pulling")
        or #load.tethers > 0 and tr("Line is slack") or tr("Running")
      if memory.held >= SEIZES_IN then
        load:remove_find("find_tumbling")
        loads.announce(load, tr("The gyro grinds, and stops."))
      elseif math.abs(load.spin) < math.abs(memory.rate) then
        loads.twist(load, loads.torque_for(load, loads.within(memory.rate - load.spin, SPIN_UP * world.fragility)))
      end
    end,
  },
}
