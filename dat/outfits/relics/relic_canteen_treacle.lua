local loads = require("loads")

local FORCE = 40000 -- kN
local RESPONSE = 0.6 -- s

return {
  name = "Canteen treacle",
  kind = "gear",
  description = "From the Jam Tomorrow. For six seconds it drags the load on your line toward a dead stop, and takes \z
    out its spin. Remember to stop too.",
  price = 20000,
  mass = 4,
  active = { cooldown = 25, duration = 6 },
  on = {
    activate = loads.take_load,
    deactivate = function(_, _, memory) memory.load = nil end,

    ---@param memory { load: Ship? }
    pulse = function(_, _, memory)
      local load = memory.load
      if load and load.alive and not load.arriving then
        loads.drive(load, load.vel / -RESPONSE, FORCE)
        loads.twist(load, loads.within(loads.torque_for(load, -load.spin / RESPONSE), FORCE * load.radius))
        world.effect("ring", load, { size = load.radius + 10, colour = "#b8782c" })
      end
    end,
  },
}
