local pilot = require("pilot")

return {
  description = "Carries its cargo from stop to stop. Attacked, it calls for help and runs.",
  interval = 0.5,
  settings = { stay = 8, safe_distance = 1500 },

  ---@param ship Ship
  ---@param memory Memory
  ---@param settings table<string, number>
  think = function(ship, memory, settings)
    if not pilot.run_from_attacker(ship, memory, settings.safe_distance) then
      pilot.make_rounds(ship, memory, settings.stay)
    end
  end,
}
