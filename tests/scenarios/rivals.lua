-- What the harpoon aims at, tugs of war, and how the autopilot gives a ship back.
local function speed(ship) return math.sqrt(ship.vel.x ^ 2 + ship.vel.y ^ 2) end

local function wait_until(condition, seconds)
  local deadline = sim.time + seconds
  while not condition() and sim.time < deadline do sim.tick() end
  return condition()
end

-- A new game, with the player alone and far from anything, facing along x.
local function alone(options)
  game.new({ pilot = "Test" })
  assert(player.takeoff())
  local old = player.ship
  options = options or {}
  options.pos, options.heading = options.pos or { 0, 30000 }, 0
  player.fly(world.spawn("dray", options))
  world.remove(old)
  return player.ship
end

local function beside(ship, hull, x, y, options)
  options = options or {}
  options.pos = { ship.pos.x + x, ship.pos.y + y }
  options.vel = options.vel or ship.vel
  return world.spawn(hull, options)
end

local function bitten(ship, target)
  assert(ship:harpoon(target))
  sim.wait(2)
  local line = ship.tethers[#ship.tethers]
  return line and line.a == ship and line.b or nil
end

-- The harpoon passes over friends and neutrals under power, both in aiming and in flight.
for _, faction in ipairs({ "salvors", "guild" }) do
  local ship = alone()
  local other = beside(ship, "dray", 80, 0, { faction = faction })
  assert(bitten(ship) == nil, "it hooked a ship under power")
  local wreck = beside(ship, "hulk", 220, 0)
  assert(bitten(ship) == wreck, "it did not reach the wreck behind a ship under power")
  ship:let_go()
  sim.wait(2)
  ship:set_target(other)
  assert(bitten(ship) == other, "it would not hook its target")
end

-- Salvage comes before a nearer enemy or a worthless rock, and either will do if there is nothing else.
for _, decoy in ipairs({ { "magpie", { faction = "wreckers" } }, { { based_on = "ice_rock", radius = 15 } } }) do
  local ship = alone()
  local near = beside(ship, decoy[1], 70, 70, decoy[2])
  near:unload()
  local wreck = beside(ship, "hulk", 150, -150)
  assert(bitten(ship) == wreck, "it preferred the " .. near.name .. " to salvage")
  world.remove(wreck)
  sim.wait(2)
  assert(bitten(ship) == near, "it would not hook the " .. near.name)
end

-- Dragged the wrong way, the autopilot stops and says who is pulling.
do
  local ship = alone({ pos = { 0, 6000 } })
  local wreck = beside(ship, "hulk", 0, 150)
  assert(bitten(ship) == wreck)
  local thief = beside(wreck, "windlass", 0, 150, { heading = 90 })
  world.tether(thief, wreck)
  thief:control({ thrust = 0.6 })
  assert(player.engage("haven"))
  local from = ship.pos.y
  assert(wait_until(function() return not player.autopilot end, 8), "the autopilot went on")
  assert(player.message == "Autopilot off: the Windlass is pulling against you.", player.message)
  assert(ship.pos.y - from < 600, "it was dragged " .. ship.pos.y - from)
end

-- It also stops when nobody is to blame.
do
  local ship = alone({ pos = { 0, 6000 } })
  world.tether(ship, beside(ship, { based_on = "hulk", mass = 1e7 }, 0, 150))
  assert(player.engage("haven"))
  sim.wait(40)
  assert(player.message == "Autopilot off: it is getting nowhere with this load.", player.message)
end

-- A pilot in a tug of war lets go, and stays off until the load is free. An armed enemy shoots the line instead.
for _, case in ipairs({ { "salvors", false }, { "wreckers", true } }) do
  local ship = alone({ tow_assist = true })
  local wreck = beside(ship, "hulk", -150, 0)
  local rival = beside(wreck, "dray", -150, 0, { faction = "salvors" })
  local away = { -20000, 30000 }
  assert(rival:tow(wreck, away))
  assert(wait_until(function() return #rival.tethers == 1 end, 20))
  assert(bitten(ship, wreck) == wreck)
  rival:set_faction(case[1])
  ship:control({ thrust = 1 })
  local start = sim.time
  assert(wait_until(function() return #wreck.tethers < 2 end, 45), case[1] .. ": the tug of war went on")
  assert(sim.time - start > 10, case[1] .. ": it was over at once")
  assert((#rival.tethers == 1) == case[2], case[1] .. ": the wrong line went")
  if not case[2] then
    local ordered, why = rival:tow(wreck, away)
    assert(not ordered and why == "another tug has won the load", why)
    ship:let_go()
    assert(rival:tow(wreck, away))
  end
end

-- A pirate that cannot take a tow robs the tug instead.
do
  local ship = alone({ cargo = { grain = 5 } })
  world.tether(ship, beside(ship, "hulk", -150, 0))
  beside(ship, "magpie", 1200, 0, { faction = "wreckers", ai = "pirate", outfits = { "pulse_gun" } })
  local whole = ship.shield + ship.armour
  assert(wait_until(function() return ship.shield + ship.armour < whole end, 30), "the pirate stood idle")
end

-- Two pilots who are taking a load to one place are not rivals.
do
  local ship = alone()
  local wreck = beside(ship, "tanker_wreck", 3000, 0)
  local goal = { wreck.pos.x + 6000, wreck.pos.y }
  local tugs = { beside(wreck, "dray", 150, 90), beside(wreck, "dray", 150, -90) }
  for _, tug in ipairs(tugs) do assert(tug:tow(wreck, goal)) end
  sim.wait(45)
  assert(#wreck.tethers == 2, "a partner let go")
end

-- Whatever stops the autopilot, the match assist waits for the pilot's first thrust.
for name, interrupt in pairs({
  danger = function(ship) beside(ship, "magpie", 1200, 0, { faction = "wreckers" }) end,
  turning = function(ship) ship:control({ turn = 1 }) end,
}) do
  local ship = alone({ assist = "match" })
  assert(player.engage("haven"))
  sim.wait(10)
  interrupt(ship)
  assert(wait_until(function() return not player.autopilot end, 1), name)
  local cruise = speed(ship)
  sim.wait(3)
  assert(cruise > 100 and speed(ship) == cruise, name .. ": the ship braked")
  ship:control({ thrust = 0.01 })
  ship:control({ thrust = 0, turn = 0 })
  sim.wait(10)
  assert(speed(ship) < 1, name .. ": the assist did not take over")
end

print("rivals: ok")
