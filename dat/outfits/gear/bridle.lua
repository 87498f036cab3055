local loads = require("loads")

local DAMPER, DAMPER_TIME = 1500, 1.2 -- kN at most, and s, against the load's swing about the tug

---@param ship Ship
---@param line Tether
---@param load Ship
local function steady(ship, line, load)
  loads.stop_yaw(line, load)
  local across = (load.pos - ship.pos):unit():rotated(90)
  local swing = (load.vel - ship.vel):dot(across)
  -- A ship under orders stops a load by swinging round it, which the dampers would prevent.
  if ship.order == "none" and line.tension > 0 and math.abs(swing) > 5 then
    local force = across * loads.within(swing / DAMPER_TIME / (1 / ship.mass + 1 / load.mass), DAMPER)
    ship:push(force * loads.PULSE, nil, loads.PULSE)
    load:push(force * -loads.PULSE, nil, loads.PULSE)
  end
end

return {
  name = "Bridle",
  kind = "gear",
  description = "Splits the end of your line in two, on dampers, so that a load stops yawing and swinging. It also \z
    tames a tumbler.",
  price = 3000,
  sold_at = { "tow_gear", "chandler" },
  mass = 1,
  on = {
    ---@param ship Ship
    pulse = function(ship)
      for _, line in ipairs(ship.tethers) do
        local load = line.a == ship and line.b
        if load and load.disabled and not load.fixed and not ship.arriving then
          steady(ship, line, load)
        end
      end
    end,
  },
}
