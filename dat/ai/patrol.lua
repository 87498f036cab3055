local pilot = require("pilot")

return {
  description = "Makes its rounds, attacks any enemy that it sees, and answers calls for help.",
  settings = { sight = 1800, answers_within = 4000, flee_below = 0.2, stay = 3 },

  ---@param ship Ship
  ---@param memory Memory
  ---@param settings table<string, number>
  think = function(ship, memory, settings)
    local enemy = pilot.attacker(ship, settings.answers_within) or pilot.nearest_enemy(ship, settings.sight)
    if enemy then
      pilot.call_for_help(ship, memory, enemy)
      pilot.fight(ship, memory, enemy, settings.flee_below)
    else
      pilot.make_rounds(ship, memory, settings.stay)
    end
  end,
}
