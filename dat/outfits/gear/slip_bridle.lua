-- Rival tugs carry this in place of the Bridle, so that the player can see them put it to use.
local loads = require("loads")

return {
  name = "Slip bridle",
  kind = "gear",
  description = "Use it to stop a load spinning. Fleets buy them without the dampers, and keep the change.",
  price = 1500,
  mass = 1,
  active = { cooldown = 1, duration = 25 },
  on = {
    activate = function(_, _, memory) memory.on = true end,
    deactivate = function(_, _, memory) memory.on = nil end,

    ---@param ship Ship
    ---@param memory { on: boolean? }
    pulse = function(ship, _, memory)
      local line, load = loads.line_of(ship)
      if memory.on and line and load and load.disabled and not load.fixed and not ship.arriving then
        loads.stop_yaw(line, load)
        load:signal("slip_bridled")
      end
    end,
  },
}
