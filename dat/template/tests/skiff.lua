-- A scenario. `towline test` runs it, and `towline run tests/skiff.lua --mod . --window` shows it.
local player = player --[[@as ScenarioPlayer]]
local ship = world.spawn("skiff")
player.fly(ship)
ship:control({ thrust = 1 })
sim.wait(20)
assert(ship.vel.x > 0.99 * ship.top_speed, "it should be at top speed by now")
