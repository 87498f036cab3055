local loads = require("loads")

local SHARE, MOST_FORCE = 0.4, 25000 -- of the pull, and kN

return {
  name = "Standard Tonne",
  kind = "gear",
  description = "From the Honest Weight. Wells and currents pull up to 40% less on the load on your line.",
  price = 24000,
  on = {
    ---@param ship Ship
    pulse = function(ship)
      local _, load = loads.line_of(ship)
      if load and load.disabled and not load.fixed and not ship.arriving then
        loads.drive(load, world.pull(load.pos, load.vel) * -SHARE, MOST_FORCE)
      end
    end,
  },
}
