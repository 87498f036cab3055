local loads = require("loads")

local RATE = 0.01 -- The share of the load's armour that is mended in a second.

return {
  name = "Grafting wax",
  kind = "gear",
  description = "From the Auricula. It slowly mends whatever harm a load has come to since you put your line on it.",
  price = 14000,
  mass = 1,
  on = {
    ---@param ship Ship
    ---@param memory { serial: integer?, armour: number? }
    pulse = function(ship, _, memory)
      local _, load = loads.line_of(ship)
      if not load or not load.disabled or load.fixed then
        return
      elseif load.serial ~= memory.serial then
        memory.serial, memory.armour = load.serial, load.armour
      elseif load.armour < memory.armour then
        load:add({ armour = math.min(load.max_armour * RATE * loads.PULSE, memory.armour - load.armour) })
      end
    end,
  },
}
