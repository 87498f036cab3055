local loads = require("loads")

local MOST_TORQUE = 1.5e6 -- kN·m

return {
  name = "Organ builder's tiller",
  kind = "gear",
  description = "Turns a load end on to your line, however it was hooked. It hums a low C while it works.",
  price = 14000,
  mass = 2,
  on = {
    ---@param ship Ship
    pulse = function(ship)
      local _, load = loads.line_of(ship)
      if load and load.disabled and not load.fixed and not ship.arriving then
        local askew = ((ship.pos - load.pos):angle() - load.heading + 90) % 180 - 90
        loads.twist(load, loads.within(loads.torque_for(load, askew - 2 * load.spin), MOST_TORQUE))
      end
    end,
  },
}
