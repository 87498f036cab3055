local pilot = require("pilot")

---The nearest wreck or abandoned enemy that is not home yet and that nobody else has a line on. The ship is ordered
---after it at once, and passes over it if that is refused, as it is for a load that the ship has found to be stuck.
---@param ship Ship
---@param home Point
---@param yard_radius number
---@return Ship?
local function find_salvage(ship, home, yard_radius)
  for _, other in ipairs(ship:nearby({ disabled = true, most = 40 })) do
    local fair_game = (other.kind == "wreck" and not other.fixed) or (other.kind == "ship" and other.faction ~= nil)
    local free = not other.reserved and not pilot.tug_of(other, ship)
    if fair_game and free and other:distance(home) > yard_radius and ship:tow(other, home) then
      return other
    end
  end
  return nil
end

return {
  description = "A rival salvager: it harpoons wrecks and tows them home. Attacked, it drops its load and runs.",
  interval = 0.5,
  settings = { safe_distance = 1200, yard_radius = 500 },

  ---@param ship Ship
  ---@param memory table
  ---@param settings table<string, number>
  think = function(ship, memory, settings)
    local home = pilot.home(ship, memory)
    if pilot.run_from_attacker(ship, memory, settings.safe_distance) then
      ship:let_go()
      return
    end
    -- First line on has the claim.
    if not memory.load or (#ship.tethers == 0 and pilot.tug_of(memory.load, ship)) then
      memory.load = find_salvage(ship, home, settings.yard_radius)
    end
    if not memory.load then
      ship:move_to(home)
    elseif pilot.bring_home(ship, memory, memory.load) then
      memory.load = nil
    end
  end,
}
