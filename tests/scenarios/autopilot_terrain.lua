-- The autopilot among structures, wells and currents, and what it says when it cannot go on.
local port

-- Each scene starts 4 km to the -x side of Haven, and places things by their offset from there.
local function at(x, y) return { x = port.x - 4000 + x, y = port.y + y } end

local function board(hull, x, y)
  game.new({ pilot = "Test" })
  assert(player.takeoff())
  port = world.port("haven").pos
  local ship = world.spawn(hull, { pos = at(x or 0, y or 0) })
  player.fly(ship)
  while ship:nearest({ range = 1e6 }) do world.remove(ship:nearest({ range = 1e6 })) end
  return ship
end

local function hook(ship, mass)
  local load = world.spawn({ based_on = "hulk", mass = mass }, { pos = { ship.pos.x + 140, ship.pos.y } })
  assert(ship:harpoon(load))
  sim.wait(1)
  return load, assert(ship.tethers[1], "the harpoon did not bite")
end

local function wall(x, y, half_x, half_y)
  local radius = math.max(half_x, half_y)
  local w, h = half_x / radius, half_y / radius
  local shape = { { -w, -h }, { w, -h }, { w, h }, { -w, h } }
  return world.spawn({ name = "Wall", kind = "rock", mass = 1e6, armour = 1e9, radius = radius, shape = shape,
                       fixed = true }, { pos = at(x, y) })
end

-- A square pen 1,600 m across round the start, with a gap of this width in the side that faces Haven.
local function pen(gap)
  wall(-800, 0, 30, 830)
  wall(0, 800, 770, 30)
  wall(0, -800, 770, 30)
  local half = (830 - gap / 2) / 2
  wall(800, gap / 2 + half, 30, half)
  wall(800, -gap / 2 - half, 30, half)
end

local function lands(name, ship, load)
  local start = sim.time
  local arrived, why = player.travel("haven")
  assert(arrived, name .. ": " .. tostring(why))
  assert(ship.health == 1 and (not load or (player.towed[1] == load and load.health == 1)), name .. " came to harm")
  print(("%s: %.0f s"):format(name, sim.time - start))
end

local function stops(pattern, seconds)
  local start = sim.time
  local arrived, why = player.travel("haven")
  assert(not arrived and why:find(pattern), tostring(why))
  assert(sim.time < start + seconds, "it was slow to say " .. why)
  print(why)
  return why
end

for _, case in ipairs({ { "petrel" }, { "barge" }, { "dray" }, { "dray", 200 }, { "dray", 2000 } }) do
  local name = table.concat(case, " with ")
  local ship = board(case[1])
  local load = case[2] and hook(ship, case[2])
  wall(1200, 200, 25, 1500)
  lands(name .. ", round a wall", ship, load)

  ship = board(case[1])
  load = case[2] and hook(ship, case[2])
  wall(700, 0, 30, 630)
  wall(0, 600, 670, 30)
  wall(0, -600, 670, 30)
  lands(name .. ", out of a bay", ship, load)

  ship = board(case[1])
  load = case[2] and hook(ship, case[2])
  world.well({ pos = at(2000, 0), radius = 100, gravity = 1000, reach = 1000 })
  lands(name .. ", past a well", ship, load)
end

do
  local ship = board("dray", 0, 300)
  local load = hook(ship, 200)
  pen(240)
  lands("through a gap with no room to swing", ship, load)
end

do
  local ship = board("dray")
  local load = hook(ship, 200)
  world.well({ pos = at(0, -500), radius = 400, gravity = 20, reach = 2000 })
  world.current({ pos = at(2500, 0), radius = 900, vel = { 0, 50 }, drag = 0.3 })
  lands("out of a well and across a current", ship, load)
end

do
  local ship = board("dray")
  local line = world.tether(world.spawn("hulk", { pos = at(1500, 500) }), world.spawn("hulk", { pos = at(1500, -600) }))
  lands("round a line", ship)
  assert(line.intact and math.abs(line.a.vel.x) + math.abs(line.b.vel.x) < 1e-6)
end

board("dray")
pen(30)
stops("^.*there is no way through%.?$", 5)

hook(board("dray"), 200)
pen(90)
stops("there is no way through with this load", 5)

do -- The whole rig weighs more than the engine gives.
  local ship = board("dray")
  local load = hook(ship, 2000)
  world.well({ pos = at(0, -1e8), radius = 1e8, gravity = 10 })
  local needed = stops("too heavy to lift here: it takes [%d,]+ kN, and the engine gives 18,000 kN", 1):match("[%d,]+")
  assert(math.abs(tonumber((needed:gsub(",", ""))) - 10 * (ship.mass + load.mass)) < 20)
end

do -- The engine could lift it, but the line could not.
  local ship = board("dray")
  world.tether(ship, world.spawn("hulk", { pos = at(0, -150) }), { strength = 2000 })
  world.well({ pos = at(0, -1e8), radius = 1e8, gravity = 10 })
  stops("too heavy to lift here: it takes 2,00%d kN, and the line is safe to 1,360 kN", 1)
end

board("dray")
world.well({ pos = port, radius = 300, gravity = 400, reach = 2000 })
stops("the pull at its goal is too strong", 1)

do
  local ship = board("dray")
  world.spawn({ name = "Bollard", kind = "rock", shape = "disc", radius = 20, mass = 1, fixed = true },
    { pos = at(-150, 40) })
  local load = world.spawn({ based_on = "hulk", mass = 2000 }, { pos = at(150, 160) })
  world.tether(ship, load, { via = { at(-175, 15), at(-175, 65) }, length = 560 })
  stops("the line is snagged on the Bollard", 6)
end

print("autopilot_terrain: ok")
