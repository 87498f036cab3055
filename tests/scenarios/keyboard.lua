-- The game's half of window_test.sh: it reports what each key did.
local ship = world.spawn("dray")
player.fly(ship)

local function await(what, happened)
  local deadline = sim.time + 60
  while not happened() do
    assert(sim.time < deadline, "never saw: " .. what)
    sim.tick()
  end
  print(what)
end

sim.wait(0.5)
assert(ship.vel.x == 0, "the ship moved before any key was pressed")
print("ready")
await("top speed", function() return math.abs(ship.vel.x - ship.top_speed) < 0.01 end)
await("turned left", function() return ship.heading > 0 end)
sim.wait(2)
world.spawn("hulk", { pos = { ship.pos.x, ship.pos.y + 200 }, vel = ship.vel })
sim.wait(0.1)
print("wreck alongside")
await("hooked", function() return #ship.tethers == 1 end)
local length = ship.tethers[1].length
await("paid out", function() return ship.tethers[1].length > length + 20 end)
await("let go", function() return #ship.tethers == 0 end)
await("targeted", function() return ship.target ~= nil end)
await("fired", function() return ship.energy < 100 end)
await("drift", function() return ship.assist == "drift" end)
await("jumped", function() return ship.vel.x > 15000 end)
await("new ship", function() return ship.name ~= "Dray" end)
sim.screenshot("window")
