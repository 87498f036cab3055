local loads = require("loads")

local RANGE = 320 -- m from the tug to the rock's surface
local MOORING = { hulls = true, strength = 70000, stiffness = 200000, max_stretch = 0.4 }

---The nearest rock or structure that is heavier than the tug.
---@param ship Ship
---@param except? Ship
---@return Ship?
local function nearest_hold(ship, except)
  local best, least = nil, RANGE
  for _, kind in ipairs({ "rock", "structure" }) do
    for _, other in ipairs(ship:nearby({ kind = kind, range = 1000 })) do
      local gap = ship:distance(other) - other.radius
      if other ~= except and (other.fixed or other.mass > ship.mass) and gap < least then
        best, least = other, gap
      end
    end
  end
  return best
end

return {
  name = "Rock anchor",
  kind = "gear",
  description = "Makes your line fast to the nearest rock, and frees the harpoon. Moor a load, stop a tumbler, or \z
    peg out a pirate. Use it again to cast off.",
  price = 3500,
  sold_at = { "tow_gear", "mining_gear" },
  mass = 2,
  active = { cooldown = 1 },
  on = {
    ---@param ship Ship
    ---@param memory { mooring: Tether? }
    ---@return boolean started, Text? refusal
    activate = function(ship, _, memory)
      if memory.mooring and memory.mooring.intact then
        memory.mooring:cut()
        return true
      end
      local _, load = loads.line_of(ship)
      local hold = nearest_hold(ship, load)
      if not hold then
        return false, tr("There is no rock or structure within {} m.", RANGE)
      elseif not load then
        -- A line to a rock, led round a load, pulls the load twice as hard.
        return ship:harpoon(hold)
      elseif hold:distance(load) > 1500 then
        return false, tr("The load is too far from the rock.")
      end
      memory.mooring = world.tether(hold, load, MOORING)
      ship:let_go_first()
      world.sound("bite", hold.pos)
      return true
    end,
  },
}
