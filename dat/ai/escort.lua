local pilot = require("pilot")

---Its leader, or with none the nearest friend that carries cargo.
---@param ship Ship
---@param memory { ward: Ship? }
---@return Ship?
local function ward_of(ship, memory)
  if not (memory.ward and memory.ward.alive) then
    memory.ward = ship.leader or ship:nearest({ attitude = "friendly", kind = "ship", laden = true })
  end
  return memory.ward
end

---Whom to fight, given what the player has asked of it.
---@param ship Ship
---@param ward Ship
---@param settings table<string, number>
---@return Ship?
local function enemy_of(ship, ward, settings)
  local target = ship.target
  if ship.duty == "follow" or ward.arriving then
    return nil
  elseif ship.duty == "attack" and target and not target.disabled then
    return target
  end
  return pilot.attacker(ward, settings.leash) or pilot.nearest_enemy(ward, settings.guard_range)
end

return {
  description = "Keeps station on its leader, and fights whatever comes for it without straying far.",
  settings = { guard_range = 900, leash = 1500, flee_below = 0.2 },

  ---@param ship Ship
  ---@param memory table
  ---@param settings table<string, number>
  think = function(ship, memory, settings)
    local ward = ward_of(ship, memory) or ship
    local enemy = enemy_of(ship, ward, settings)
    if ship.duty == "hold" then
      ship:hold()
    elseif enemy and enemy ~= ship then
      pilot.fight(ship, memory, enemy, settings.flee_below)
    elseif ward ~= ship then
      ship:follow(ward)
    else
      ship:hold()
    end
  end,
}
