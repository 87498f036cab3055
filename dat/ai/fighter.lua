local pilot = require("pilot")

return {
  description = "Attacks the nearest enemy, and runs when it is nearly beaten.",
  settings = { flee_below = 0.25, keep_target_within = 700 },

  ---@param ship Ship
  ---@param memory Memory|{ fearless: boolean? }
  ---@param settings table<string, number>
  think = function(ship, memory, settings)
    local target = ship.target
    local keep = target and not target.disabled and ship:distance(target) < settings.keep_target_within
    if not (target and keep and ship:attitude(target) == "hostile") then
      target = pilot.nearest_enemy(ship) or pilot.attacker(ship, 1e4)
    end
    if target then
      pilot.fight(ship, memory, target, memory.fearless and 0 or settings.flee_below)
    else
      ship:hold()
    end
  end,
}
