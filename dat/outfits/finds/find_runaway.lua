local loads = require("loads")

local ACCELERATION, MOST_FORCE = 30, 9000 -- m/s² and kN
local TOP_SPEED = 110 -- m/s
local RUNS_FOR = 70 -- s
local HELD = 15 -- m/s ahead. Held to less than this, the drive wears out faster.
local STRAINING = 7 -- Times as fast.

return {
  name = "Jammed drive",
  kind = "find",
  description = "It runs once it is hooked. Hold it still until it stalls, or cut the drive off.",
  tone = "hazard",
  icon = "gfx/outfits/find_runaway.svg",
  obvious = true,
  on = {
    ---@param load Ship
    ---@param memory table
    pulse = function(load, _, memory)
      if not loads.is_woken(load, memory) or load.arriving then
        return
      end
      local ahead = vec(1, 0):rotated(load.heading)
      local speed = load.vel:dot(ahead)
      memory.run = (memory.run or 0) + loads.PULSE * (#load.tethers > 0 and speed < HELD and STRAINING or 1)
      memory.gauge = 1 - memory.run / RUNS_FOR
      if memory.gauge <= 0 then
        load:remove_find("find_runaway")
        loads.announce(load, tr("The drive coughs twice, and stalls."))
      elseif speed < TOP_SPEED then
        loads.drive(load, ahead * ACCELERATION * world.fragility, MOST_FORCE)
        local stern = load.pos - ahead * load.radius * 0.85
        world.effect("beam", stern, { to = stern - ahead * (25 + load.radius / 2), size = 90, colour = "#ff9440" })
      end
    end,
  },
}
