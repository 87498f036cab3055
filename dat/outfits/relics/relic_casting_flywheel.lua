local loads = require("loads")

return {
  name = "Casting flywheel",
  kind = "gear",
  description = "Takes all the spin out of the load on your line, at once. Where it goes has not been looked \z
    into.",
  price = 14000,
  mass = 4,
  active = { cooldown = 12, energy = 30 },
  on = {
    ---@param ship Ship
    ---@return boolean started, Text? refusal
    activate = function(ship)
      local _, load = loads.line_of(ship)
      if not load or not load.disabled or load.fixed then
        return false, tr("Put a line on a load first.")
      end
      loads.twist(load, loads.torque_for(load, -load.spin / loads.PULSE))
      world.effect("ring", load, { size = load.reach, colour = "#ffc060" })
      return true
    end,
  },
}
