local loads = require("loads")

local FORCE = 9000 -- kN
local RESPONSE = 0.5 -- s in which it tries to match the tug's velocity

return {
  name = "Clamp-on thruster",
  kind = "gear",
  description = "Runs down the line and clamps to the load, which then tries to keep pace with you. It brakes when \z
    you brake, and helps to lift.",
  price = 7500,
  sold_at = { "tow_gear" },
  mass = 3,
  active = { cooldown = 2, duration = 180, drain = 12 },
  on = {
    activate = loads.take_load,
    deactivate = function(_, _, memory) memory.load = nil end,

    ---@param ship Ship
    ---@param memory { load: Ship? }
    pulse = function(ship, _, memory)
      local load = memory.load
      -- The autopilot steers by moving round its load, which it cannot do if the load keeps pace.
      if not load or ship.arriving or ship.autopilot then
        return
      elseif select(2, loads.line_of(ship)) ~= load then
        ship:deactivate("clamp_thruster")
        return
      end
      local wanted = (ship.vel - load.vel) / RESPONSE - world.pull(load.pos, load.vel)
      if wanted:length() > 1 then
        loads.drive(load, wanted, FORCE)
        local flame = 20 + 35 * math.min(wanted:length() * load.mass / FORCE, 1)
        world.effect("beam", load, { to = load.pos - wanted:unit() * (load.radius / 2 + flame), size = 55 })
      end
    end,
  },
}
