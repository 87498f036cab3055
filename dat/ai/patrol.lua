local pilot = require("pilot")

return {
  description = "Makes its rounds, attacks any enemy that it sees, answers calls for help, and scans for contraband.",
  settings = {
    sight = 1800, answers_within = 4000, flee_below = 0.2, stay = 3,
    inspects_within = 900, scan_time = 4, scan_interval = 300,
  },

  ---@param ship Ship
  ---@param memory Memory
  ---@param settings table<string, number>
  think = function(ship, memory, settings)
    local enemy = pilot.attacker(ship, settings.answers_within) or pilot.nearest_enemy(ship, settings.sight)
    if enemy then
      pilot.call_for_help(ship, memory, enemy)
      pilot.fight(ship, memory, enemy, settings.flee_below)
    elseif not pilot.inspect(ship, memory, settings) then
      pilot.make_rounds(ship, memory, settings.stay)
    end
  end,
}
