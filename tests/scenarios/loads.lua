-- Each find does what its description says, and so does each piece of gear.
local ARENA = vec(0, 60000)

local function await(what, seconds, happened)
  local deadline = sim.time + seconds
  while not happened() do
    assert(sim.time < deadline, "never happened: " .. what)
    sim.wait(0.05)
  end
end

local function reload()
  local before = sim.hash()
  assert(game.save("loads") and game.load("loads"))
  assert(sim.hash() == before, "loading changed the game")
end

local function begin(gear)
  game.new()
  assert(not gear or player.give_outfit(gear) and #player.locker == 0, "the first tug has no slot for it")
  assert(player.takeoff())
  player.ship:place({ pos = ARENA, vel = { 0, 0 }, heading = 0 })
  return player.ship
end

local function scene(name, gear, play)
  play(begin(gear))
  print(name)
end

local function wreck_at(id, x, y, find, section)
  local wreck = world.spawn(id, { pos = ARENA + { x, y }, heading = 0 })
  assert(wreck:add_find(find or "find_spent", section))
  return wreck
end

local function hook(load)
  local ship = player.ship
  local heading = ship.heading
  ship:place({ heading = (load.pos - ship.pos):angle() })
  assert(ship:harpoon(load))
  await("a bite", 3, function() return #load.tethers > 0 end)
  ship:place({ heading = heading })
  return ship.tethers[#ship.tethers]
end

local function find_on(load, id)
  for _, find in ipairs(load.finds) do
    if find.id == id then return find end
  end
end

---- Finds

scene("a stuck gyro spins a hull until a steady pull stops it", nil, function(ship)
  local load = wreck_at("wreck_ferry", -280, 0, "find_tumbling")
  sim.wait(12)
  assert(math.abs(load.spin - 30) < 1)
  hook(load)
  ship:control({ thrust = 0.35 })
  sim.wait(1)
  reload()
  await("the gyro to seize", 30, function() return not find_on(load, "find_tumbling") end)
  assert(math.abs(load.spin) < 15)
end)

for heading = 0, 315, 45 do
  local ship = begin()
  local load = world.spawn("wreck_tug", { pos = ARENA + { -150, 0 }, heading = heading, spin = -70 })
  assert(load:add_find("find_tumbling"))
  sim.wait(1)
  assert(ship:harpoon(load))
  sim.wait(0.6)
  ship:control({ thrust = 1 })
  await("the gyro of a hull that swings on the line to seize", 8, function()
    return not find_on(load, "find_tumbling")
  end)
end

local function fragile_after(thrust)
  local ship, load = begin(), wreck_at("wreck_yacht", -150, 0, "find_fragile")
  hook(load)
  ship:control({ thrust = 0.1 })
  sim.wait(2)
  ship:control({ thrust = thrust })
  sim.wait(2)
  return load.condition
end
assert(fragile_after(0.25) > 0.999 and fragile_after(1) < 0.98, "fragile fittings crack only under a hard pull")

scene("a slack tank surges after a push", nil, function()
  local load = wreck_at("wreck_trawler", 0, 500, "find_sloshing")
  sim.wait(1)
  load:push({ 30 * load.mass, 0 })
  local least, most = math.huge, 0
  for _ = 1, 40 do
    sim.wait(0.25)
    least, most = math.min(least, load.vel.x), math.max(most, load.vel.x)
  end
  assert(most - least > 8, "it did not surge")
  sim.wait(90)
  assert(find_on(load, "find_sloshing").memory.gauge < 0.02, "the surge did not die away")
end)

scene("a leak waits for a line, shoves sideways, and runs out", nil, function(ship)
  local load = wreck_at("wreck_courier", -200, 0, "find_venting")
  sim.wait(10)
  assert(load.vel:length() == 0)
  hook(load)
  sim.wait(0.3)
  assert(ship:let_go())
  sim.wait(8)
  assert(load.vel.y < -15)
  await("the leak to stop", 75, function() return not find_on(load, "find_venting") end)
end)

local function line_lasts(gear)
  game.new()
  assert(not gear or player.pay(20000))
  local ship = player.ship
  assert(not gear or player.fit(3, gear))
  assert(player.takeoff())
  ship:place({ pos = ARENA, vel = { 0, 0 }, heading = 0 })
  local load = wreck_at("wreck_power", -320, 0, "find_reactor")
  local line = hook(load)
  local strength = line.strength
  sim.wait(100)
  return line.intact and line.strength / strength or 0, load
end
assert(line_lasts("heatproof_harpoon") == 1 and line_lasts() < 0.5, "a reactor burns any line but a heat-proof one")

scene("a reactor cools when it is let go, and otherwise explodes", nil, function(ship)
  local load = wreck_at("wreck_power", -300, 0, "find_reactor")
  hook(load)
  sim.wait(40)
  assert(find_on(load, "find_reactor").memory.gauge > 0.3 and ship:let_go())
  sim.wait(12)
  assert(find_on(load, "find_reactor").memory.gauge == 0)
  await("the blast", 125, function()
    return #load.tethers == 0 and not world.tether(ship, load) or not find_on(load, "find_reactor")
  end)
  assert(load.alive and load.condition < 0.25 and ship.alive and ship.health < 1)
end)

scene("ammunition stands one knock, and not two", nil, function()
  local load = wreck_at("wreck_gunboat", 0, 1000, "find_ammunition")
  world.spawn("site_rock", { pos = ARENA + { 250, 1000 } })
  local function knock()
    load:place({ pos = ARENA + { 0, 1000 }, vel = { 40, 0 }, heading = 0 })
    await("a knock", 10, function() return load.vel.x < 30 end)
    load:place({ pos = ARENA + { 0, 1000 }, vel = { 0, 0 } })
    sim.wait(2)
  end
  knock()
  assert(not find_on(load, "find_ammunition").memory.fuse)
  knock()
  reload()
  await("the blast", 4, function() return not find_on(load, "find_ammunition") end)
  assert(load.condition < 0.35)
end)

scene("survivors' air runs from when they are found", nil, function()
  local load = wreck_at("wreck_ferry", 0, 2000, "find_survivors")
  sim.wait(100)
  local awake = world.appraise(load).worth
  assert(load:reveal())
  sim.wait(88)
  assert(find_on(load, "find_survivors"))
  sim.wait(3)
  assert(find_on(load, "find_sleepers") and world.appraise(load).worth == awake - 800)
end)

scene("a jammed drive runs off with its tug, and stalls if it is held", nil, function(ship)
  local load = wreck_at("wreck_courier", 200, 0, "find_runaway")
  hook(load)
  assert(game.save("runaway"))
  sim.wait(20)
  assert(ship.vel:length() > 60 and find_on(load, "find_runaway"))
  assert(game.load("runaway"))
  ship:set_assist("match")
  await("the stall", 20, function() return not find_on(load, "find_runaway") end)
end)

scene("a string of barges follows its leader", nil, function(ship)
  local barges = require("wrecks").couple(world.spawn("dumb_barge", { pos = ARENA - { 200, 0 }, heading = 0 }), 3)
  hook(barges[1])
  ship:control({ thrust = 0.3 })
  sim.wait(8)
  assert(#player.loads == 4 and barges[4].vel.x > 30 and find_on(barges[1], "find_string").memory.gauge > 0)

  -- A swing dies out as the string goes on, even with the tug coasting.
  barges[4]:push(vec(0, 40) * barges[4].mass)
  ship:control({})
  sim.wait(12)
  assert(math.abs(barges[4].vel.y - barges[1].vel.y) < 8 and math.abs(barges[4].pos.y - barges[1].pos.y) < 60)
end)

---- Gear

-- A piece of gear that declines to work is left ready.
local function use(id)
  assert(player.ship:activate(id))
  sim.tick()
  local active = player.ship.actives[1]
  return active.on or not active.ready
end

local function yaw_with(gear)
  local ship, load = begin(gear), wreck_at("wreck_ferry", -200, 120)
  hook(load)
  ship:control({ thrust = 0.2 })
  sim.wait(6)
  local most = 0
  for _ = 1, 50 do
    sim.wait(0.1)
    most = math.max(most, math.abs(load.spin))
  end
  return most
end
assert(yaw_with("bridle") < yaw_with() / 4, "a bridle stops a load yawing")

scene("a clamp-on thruster stops a load that the line cannot", "clamp_thruster", function(ship)
  local load = wreck_at("wreck_tug", -250, 100)
  assert(not use("clamp_thruster"))
  hook(load)
  load:push({ 60 * load.mass, 0 })
  assert(use("clamp_thruster"))
  sim.wait(1)
  reload()
  sim.wait(2)
  assert(load.vel:length() < 8 and load.pos.x < ship.pos.x - 100)
end)

scene("a torch parts a seam, and harms nothing", "cutting_torch", function(ship)
  local wreck = wreck_at("wreck_ferry", 0, 400, "find_ammunition", "cabins")
  assert(not use("cutting_torch"))
  ship:place({ pos = wreck:seam_pos("fore") + { 30, 100 } })
  assert(use("cutting_torch"))
  sim.wait(1)
  reload()
  await("the cut", 3, function() return #wreck.sections == 2 end)
  assert(not wreck:section_pos("bridge") and wreck.condition == 1 and not ship.actives[1].on)
  assert(find_on(wreck, "find_ammunition").memory.gauge < 1)
end)

scene("a net gathers light things", "pod_net", function(ship)
  local heavy = wreck_at("wreck_tug", 0, -200)
  assert(not use("pod_net"))
  for i = 1, 8 do world.spawn("cargo_pod", { pos = ARENA + vec(300, 0):rotated(20 * i), cargo = { ore = 1 } }) end
  assert(use("pod_net"))
  sim.wait(6)
  assert(#player.loads == 6 and #heavy.tethers == 0)
  for _, pod in ipairs(player.loads) do assert(ship:distance(pod) < 250) end
end)

local function ram_with(gear)
  local ship, load = begin(gear), wreck_at("wreck_tug", 200, 0)
  ship:place({ vel = { 90, 0 } })
  sim.wait(2.2)
  return ship.health == 1 and load.condition == 1, (load.vel - ship.vel):length()
end
local unharmed, bounce = ram_with("push_bumper")
assert(unharmed and bounce < 3 and not ram_with(), "a bumper meets a load with no harm and no bounce")

scene("an anchor moors a load, and frees the harpoon", "rock_anchor", function(ship)
  local load = wreck_at("wreck_tug", -200, 0)
  assert(not use("rock_anchor"))
  local rock = world.spawn("site_rock", { pos = ARENA + { 0, 280 } })
  hook(load)
  assert(use("rock_anchor"))
  load:push(vec(-30, -20) * load.mass)
  sim.wait(5)
  reload()
  assert(#ship.tethers == 0 and load.tethers[1].a == rock and load:distance(rock) < 400)
  assert(use("rock_anchor"))
  sim.wait(2)
  assert(#load.tethers == 0 and use("rock_anchor"))
  await("a line on the rock", 3, function() return #rock.tethers == 1 end)
end)

scene("a scanner surveys a field, and picks the best of it", "survey_scanner", function(ship)
  local poor, rich = wreck_at("wreck_tug", 1000, 0), wreck_at("wreck_tug", -2500, 0, "find_strongbox")
  local far = wreck_at("wreck_tug", 0, 4000, "find_navy_hawser")
  assert(use("survey_scanner"))
  assert(poor.surveyed and rich.surveyed and not far.surveyed and ship.target == rich)
end)

scene("a second line has its own trigger and winch", "second_line", function(ship)
  local one, other = wreck_at("wreck_yacht", 250, 90), wreck_at("wreck_yacht", 250, -90)
  local first = hook(one)
  assert(ship:second_line(other))
  await("a second bite", 3, function() return #other.tethers == 1 end)
  local second = other.tethers[1]
  local lengths = { first.length, second.length }
  ship:control({ second_winch = 1 })
  sim.wait(2)
  reload()
  assert(first.length == lengths[1] and second.length < lengths[2] - 20)
  assert(ship:let_go_first() and not first.intact and second.intact)
  assert(ship:second_line() and not second.intact)
end)

print("loads: ok")
