local pilot = require("pilot")

local FEW_ENEMIES = { attitude = "hostile", disabled = false, most = 4 }

return {
  description = "Attacks one of the nearest enemies, and runs when it is nearly beaten.",
  settings = { flee_below = 0.25, keep_target_within = 1000 },

  ---@param ship Ship
  ---@param memory Memory|{ fearless: boolean? }
  ---@param settings table<string, number>
  think = function(ship, memory, settings)
    local target = ship.target
    local keep = target and not target.disabled and ship:distance(target) < settings.keep_target_within
    if not (target and keep and ship:attitude(target) == "hostile") then
      -- Any of the nearest few, or a whole fleet would fall on whoever leads the other.
      local enemies = ship:nearby(FEW_ENEMIES)
      target = enemies[math.random(math.max(#enemies, 1))] or pilot.attacker(ship, 1e4)
    end
    if target then
      pilot.fight(ship, memory, target, memory.fearless and 0 or settings.flee_below)
    else
      ship:hold()
    end
  end,
}
