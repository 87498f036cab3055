-- AI pilots among structures, lines, wells and currents.
local lane, cast, fields = 0, {}, {}

local function at(x, y) return { x = x, y = lane + y } end
local function speed(ship) return math.sqrt(ship.vel.x ^ 2 + ship.vel.y ^ 2) end

local function spawn(id, x, y, options)
  options = options or {}
  options.pos = at(x, y)
  cast[#cast + 1] = world.spawn(id, options)
  return cast[#cast]
end

-- A fixed polygon, whose points are in metres about (x, y).
local function structure(x, y, points)
  local radius, shape = 0, {}
  for _, point in ipairs(points) do radius = math.max(radius, math.abs(point[1]), math.abs(point[2])) end
  for i, point in ipairs(points) do shape[i] = { point[1] / radius, point[2] / radius } end
  return spawn({ name = "Wall", kind = "rock", mass = 1e6, armour = 1e9, radius = radius, shape = shape, fixed = true },
    x, y)
end

local function wall(x, y, half_x, half_y)
  return structure(x, y, { { -half_x, -half_y }, { half_x, -half_y }, { half_x, half_y }, { -half_x, half_y } })
end

-- A bay 1,200 m deep and 1,000 m wide, which opens toward -x.
local function bay(x, y)
  return structure(x, y, { { -600, -560 }, { 660, -560 }, { 660, 560 }, { -600, 560 }, { -600, 500 }, { 600, 500 },
                           { 600, -500 }, { -600, -500 } })
end

-- A square pen 1,600 m across, with a gap of this width in the middle of its +x side.
local function pen(x, y, gap)
  wall(x - 800, y, 30, 830)
  wall(x, y + 800, 770, 30)
  wall(x, y - 800, 770, 30)
  local half = (830 - gap / 2) / 2
  wall(x + 800, y + gap / 2 + half, 30, half)
  wall(x + 800, y - gap / 2 - half, 30, half)
end

local function post(x, y, radius)
  return spawn({ name = "Post", kind = "rock", shape = "disc", radius = radius, mass = 1, armour = 1e9, fixed = true },
    x, y)
end

local function field(kind, x, y, options)
  options.pos = at(x, y)
  fields[#fields + 1] = world[kind](options)
end

local function scene(name, play)
  lane = lane + 1e5
  local started = sim.time
  play()
  print(("%s: %.0f s"):format(name, sim.time - started))
  for _, ship in ipairs(cast) do
    if ship.alive then world.remove(ship) end
  end
  for _, one in ipairs(fields) do one:remove() end
  cast, fields = {}, {}
end

local function await(what, seconds, happened)
  local deadline = sim.time + seconds
  while not happened() do
    assert(sim.time < deadline, "never happened: " .. what)
    sim.wait(0.1)
  end
end

-- Flies there unhurt, and returns how far to one side of the lane the ship went.
local function fly(ship, x, y, seconds)
  local widest = 0
  assert(ship:move_to(at(x, y)))
  await(ship.name .. " arriving", seconds, function()
    assert(ship.health == 1, ship.name .. " was hurt")
    widest = math.max(widest, math.abs(ship.pos.y - lane))
    return ship:distance(at(x, y)) < 15 and speed(ship) < 5
  end)
  return widest
end

for _, id in ipairs({ "petrel", "dray", "barge", "warden" }) do
  scene("a " .. id .. " goes round a wall 4 km long", function()
    wall(1000, 300, 25, 2000)
    local widest = fly(spawn(id, 0, 0), 2000, 0, 150)
    assert(widest > 1700 and widest < 2300, "it did not take the nearer end closely: " .. widest)
  end)

  scene("a " .. id .. " backs out of a bay, and goes in again", function()
    bay(0, 0)
    local ship = spawn(id, 400, 0)
    assert(fly(ship, 1500, 0, 150) > 560)
    assert(fly(ship, 400, 0, 150) > 560)
  end)
end

scene("a ship flies along a long wall without taking it for a disc", function()
  wall(1500, 200, 1500, 25)
  assert(fly(spawn("dray", 0, 0), 3000, 0, 25) < 1)
end)

scene("a ship finds its way through a maze of several walls", function()
  wall(1500, 1030, 1600, 30)
  wall(1500, -1030, 1600, 30)
  wall(-130, 0, 30, 1060)
  for i = 1, 4 do wall(i * 600, i % 2 == 0 and 250 or -250, 20, 750) end
  assert(fly(spawn("dray", 200, 0), 2900, 0, 120) < 1000)
end)

scene("a ship takes a gap that it only just fits, and waits at one that it does not", function()
  pen(0, 0, 110)
  fly(spawn("dray", 0, 400), 1500, -400, 60)
  local barge = spawn("barge", 0, 0)
  barge:move_to(at(1500, 400))
  sim.wait(60)
  assert(barge.pos.x < 770 and barge.health == 1 and speed(barge) < 15)
end)

scene("a ship that is sent into a wall stops beside it", function()
  wall(1000, 0, 100, 600)
  local ship = spawn("dray", 0, 0)
  ship:move_to(at(1000, 0))
  sim.wait(30)
  assert(ship.health == 1 and speed(ship) < 1 and ship:distance(at(1000, 0)) < 300)
end)

scene("a fighter comes round a wall before it fires", function()
  local cover = wall(300, 0, 20, 900)
  local fighter, enemy = spawn("shrike", 0, 0), spawn("dray", 500, 0)
  local armour = cover.armour
  fighter:attack(enemy)
  await("coming round", 30, function()
    assert(cover.armour == armour, "it shot at the wall")
    return fighter.pos.x > 320
  end)
  await("disabled", 60, function() return enemy.disabled end)
  assert(fighter.health == 1)
end)

scene("a ship flees out of a bay, and a follower comes round it", function()
  bay(0, 0)
  local ship, threat = spawn("shrike", 200, 300), spawn("dray", -300, 0)
  ship:flee(threat)
  await("escape", 60, function() return ship:distance(threat) > 3000 end)
  assert(ship.health == 1)
  local follower = spawn("dray", 1200, 0)
  follower:follow(threat, { 150, 0 })
  await("station", 60, function() return follower:distance(at(-150, 0)) < 10 end)
  assert(follower.health == 1)
end)

scene("a ship goes round another's line, and ordinary traffic passes under it", function()
  local a, b = spawn("dray", 1000, -500), spawn("hulk", 1000, 400)
  local line = world.tether(a, b)
  local function undisturbed() return line.intact and speed(a) + speed(b) < 1e-6 end
  assert(fly(spawn("shrike", 0, 0), 2000, 0, 40) > 450 and undisturbed())
  local trader = spawn("mule", 0, -100, { faction = "traders", ai = "trader", memory = { route = { at(1700, -100) } } })
  await("passing under", 40, function()
    assert(math.abs(trader.pos.y - lane + 100) < 1, "it went round")
    return trader:distance(at(1700, -100)) < 50
  end)
  assert(undisturbed())
end)

scene("ships hold, move and follow in gravity and in a current", function()
  field("well", 0, -1e8, { radius = 1e8, gravity = 20 })
  field("current", 0, 0, { radius = 5000, vel = { 60, 0 }, drag = 0.3 })
  local leader, follower = spawn("dray", 0, 0), spawn("shrike", -300, 300)
  leader:hold()
  follower:follow(leader, { 0, 200 })
  sim.wait(20)
  assert(leader:distance(at(0, 0)) < 2, "it sank by " .. leader:distance(at(0, 0)))
  assert(math.abs(follower:distance(leader) - 200) < 2)
  follower:hold()
  fly(leader, -1500, -900, 40)
  sim.wait(5)
  assert(leader:distance(at(-1500, -900)) < 1)
end)

scene("a ship keeps out of a well that it could not climb from, even when it is sent there", function()
  field("well", 3000, 0, { radius = 200, gravity = 2000, reach = 2500 })
  local ship, nearest = spawn("dray", 0, 0), math.huge
  local lost = 200 * math.sqrt(2000 / (18000 / ship.mass))
  local function watch(seconds, happened)
    await("passing the well", seconds, function()
      nearest = math.min(nearest, ship:distance(at(3000, 0)))
      return happened()
    end)
  end
  ship:move_to(at(6000, 0))
  watch(60, function() return ship:distance(at(6000, 0)) < 10 end)
  ship:move_to(at(3000, 0))
  local deadline = sim.time + 40
  watch(41, function() return sim.time > deadline end)
  assert(nearest > lost and ship:distance(at(3000, 0)) < 1.5 * lost, nearest .. " m from the well")
end)

scene("a ship goes round a current that it could not stem", function()
  field("current", 2000, 0, { radius = 600, vel = { -400, 0 }, drag = 2 })
  assert(fly(spawn("dray", 0, 0), 4000, 0, 60) > 600)
end)

local function tug_for(load, x, y, home_x, home_y)
  local tug = spawn("dray", x, y, { faction = "salvors", ai = "tug", memory = { home = at(home_x, home_y) } })
  return tug, function() return load:distance(at(home_x, home_y)) < 300 and #load.tethers == 0 end
end

scene("a tug fetches a wreck from behind a wall", function()
  wall(1000, 0, 25, 1000)
  local wreck = spawn("hulk", 1500, 100)
  local tug, delivered = tug_for(wreck, 0, 0, 0, 0)
  await("delivery", 200, delivered)
  assert(tug.health == 1 and wreck.health == 1)
end)

scene("a tug brings a wreck out of a bay", function()
  bay(0, 0)
  local wreck = spawn("hulk", 400, 300)
  local tug, delivered = tug_for(wreck, 1500, 0, 1500, 0)
  await("delivery", 240, delivered)
  assert(tug.health == 1 and wreck.health == 1)
end)

scene("a tug brings a wreck through a gap with no room to swing", function()
  pen(0, 0, 220)
  local wreck = spawn("hulk", 0, 300)
  local tug, delivered = tug_for(wreck, 1800, 0, 1800, -400)
  await("delivery", 300, delivered)
  assert(tug.health == 1 and wreck.health == 1)
end)

scene("a tug lifts a wreck from a well", function()
  field("well", 0, -600, { radius = 400, gravity = 15, reach = 2000 })
  local wreck = spawn("hulk", 0, 0)
  local tug = spawn("dray", 0, 140, { tow_assist = true })
  local line = world.tether(tug, wreck, { strength = 15000 })
  tug:tow(wreck, at(600, 2000))
  await("delivery", 120, function() return wreck:distance(at(600, 2000)) < 200 and speed(wreck) < 12 end)
  assert(line.intact)
end)

scene("a tug lets go of a load that it cannot lift, and does not sink with it", function()
  field("well", 0, -1e8, { radius = 1e8, gravity = 20 })
  local wreck, tug = spawn({ based_on = "hulk", mass = 3000 }, 0, 0), spawn("dray", 0, 140)
  local line = world.tether(tug, wreck)
  tug:tow(wreck, at(0, 3000))
  await("letting go", 10, function() return not line.intact end)
  sim.wait(5)
  assert(speed(tug) < 1 and select(2, tug:tow(wreck, at(0, 3000))) == "the load is stuck")
end)

scene("a tug gives up a wreck that is shut in, and takes another", function()
  pen(0, 0, 20)
  local shut_in, free = spawn("hulk", 500, 0), spawn("hulk", 3200, 500)
  local _, delivered = tug_for(free, 1500, 0, 1500, 0)
  await("delivery", 200, delivered)
  assert(speed(shut_in) == 0)
end)

scene("a tug clears a line that is round a post", function()
  post(0, 0, 20)
  local wreck, tug = spawn("hulk", -30, 130), spawn("dray", -110, -40)
  local line = world.tether(tug, wreck, { via = { at(25, -25), at(25, 25) }, length = 320 })
  tug:tow(wreck, at(-2000, -300))
  await("clearing", 40, function() return #line.path == 2 end)
  await("delivery", 120, function() return wreck:distance(at(-2000, -300)) < 200 end)
  assert(line.intact and tug.health == 1)
end)

scene("a tug lets go of a load that will not come through a slit", function()
  pen(0, 0, 20)
  local wreck, tug = spawn("hulk", 650, 0), spawn("dray", 950, 0)
  local line = world.tether(tug, wreck)
  tug:tow(wreck, at(3000, 0))
  await("letting go", 90, function() return not line.intact end)
  assert(wreck.pos.x < 800 and tug.order == "hold")
end)

print("navigation: ok")
