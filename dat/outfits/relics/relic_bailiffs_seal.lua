local loads = require("loads")

local RANGE = 700 -- m

return {
  name = "Bailiff's seal",
  kind = "gear",
  description = "From the Due Process. It cuts every line that a stranger's ship has on your load, or else on your \z
    target, within 700 m.",
  price = 14000,
  active = { cooldown = 30 },
  on = {
    ---@param ship Ship
    ---@return boolean served, Text? refusal
    activate = function(ship)
      local load, is_served = select(2, loads.line_of(ship)) or ship.target, false
      for _, line in ipairs(load and ship:distance(load) < RANGE and load.tethers or {}) do
        local holder = line.a
        if holder and holder ~= ship and holder ~= load and not holder.disabled and holder.leader ~= ship then
          line:cut()
          world.effect("ring", holder, { size = 80, colour = "#c8485c" })
          is_served = true
        end
      end
      if not is_served then
        return false, tr("Nobody else has a line on it.")
      end
      return true
    end,
  },
}
