local loads = require("loads")

local SPIN = 30 -- °/s, unless the load was already tumbling
local SPIN_UP = 5 -- °/s²
local STALLED = 15 -- °/s
local HOLDING = 1500 -- kN. A line with less tension than this is not holding the hull back.
local SEIZES_IN = 3 -- s for which it is held below that spin. The gyro recovers while it is not.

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
      local turning = math.abs(load.spin)
      memory.rate = memory.rate or (turning > STALLED and load.spin or SPIN)
      local is_pulled = loads.pull(load) * load.mass > math.min(HOLDING, 8 * load.mass)
      local is_held = turning < STALLED and (is_pulled or memory.bridled)
      memory.bridled = nil
      memory.held = math.max((memory.held or 0) + (is_held and loads.PULSE or -loads.PULSE / 2), 0)
      -- Slowing the hull is the first half of the work, and holding it so is the second.
      local slowed = math.max(0, math.min((math.abs(memory.rate) - turning) / (math.abs(memory.rate) - STALLED), 1))
      memory.gauge = 1 - (slowed + memory.held / SEIZES_IN) / 2
      memory.note = is_held and tr("Seizing") or #load.tethers > 0 and tr("Pull harder") or tr("Running")
      if memory.held >= SEIZES_IN then
        load:remove_find("find_tumbling")
        loads.announce(load, tr("The gyro grinds, and stops."))
      elseif turning < math.abs(memory.rate) then
        loads.twist(load, loads.torque_for(load, loads.within(memory.rate - load.spin, SPIN_UP * world.fragility)))
      end
    end,
  },
}
