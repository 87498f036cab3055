local pilot = require("pilot")

return {
  description = "Calls at one of the system's planets or stations, and leaves by a beacon. Attacked, it runs.",
  interval = 0.5,
  settings = { stay = 10, safe_distance = 1500 },

  ---@param ship Ship
  ---@param memory table
  ---@param settings table<string, number>
  think = function(ship, memory, settings)
    if pilot.run_from_attacker(ship, memory, settings.safe_distance) then
      return
    end
    if not memory.route then
      local stops, beacons = world.landmarks, world.beacons
      local stop = stops[math.random(math.max(#stops, 1))] or ship.pos
      memory.route = { stop, beacons[math.random(math.max(#beacons, 1))] }
    end
    if memory.leg == 2 and ship:distance(memory.route[2]) < 600 then
      ship:jump()
    else
      pilot.make_rounds(ship, memory, settings.stay)
    end
  end,
}
