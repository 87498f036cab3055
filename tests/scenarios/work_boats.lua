-- Each work boat does its own kind of work, across a save and a load, and a stock tug of like price does it worse.
-- Once a scene is laid out, only a player's controls are used.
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
  assert(game.save("work_boats") and game.load("work_boats"))
  assert(sim.hash() == before, "loading changed the game")
end

local function clamp(value, limit) return math.max(-limit, math.min(value, limit)) end
local function wrapped(degrees, period) return (degrees + period / 2) % period - period / 2 end

-- Takes a boat, and puts it in empty space, facing +x.
local function begin(id, job)
  game.new()
  assert(id == "dray" or player.give_ship(id) and player.switch_ship(1))
  assert(not job or player.begin_mission(job))
  assert(player.takeoff())
  player.ship:place({ pos = ARENA, vel = { 0, 0 }, heading = 0 })
  return player.ship
end

-- A wreck that has a find already is given no hazard.
local function wreck_at(id, pos, options)
  options = options or {}
  options.pos = pos
  local wreck = world.spawn(id, options)
  assert(wreck:add_find("find_spent"))
  return wreck
end

-- Presses the gamepad's one outfit button, and tells whether the outfit is then on.
local function press()
  local ship = player.ship
  local first = ship.actives[1]
  assert(first.on and ship:deactivate(first.id) or ship:activate(first.id))
  sim.tick()
  return ship.actives[1].on
end

local function hook(load)
  assert(player.ship:harpoon(load))
  await("a bite", 3, function() return #load.tethers > 0 end)
  return load.tethers[1]
end

-- Thrusts toward a velocity, without turning.
local function make_for(ship, vel, most, winch)
  local change = (vel - ship.vel):rotated(-ship.heading) / 10
  ship:control({ thrust = clamp(change.x, most or 1), strafe = clamp(change.y, most or 1), winch = winch })
end

for id, facts in pairs({
  snips = { 42000, "shears" }, shunt = { 135000, "push_knees" }, tandem = { 215000, "twin_winches" },
  derrick = { 390000, "spuds" },
}) do
  local ship = begin(id)
  assert(player.give_outfit("pod_net") and player.give_outfit("bridle") and #player.locker == 0)
  assert(ship.actives[1].id == facts[2] and #ship:slots_for("rivet_gun") + #ship:slots_for("rivet_turret") > 0)
  assert(math.abs(world.spawn(id).price / facts[1] - 1) < 0.05)

  -- An AI pilot tows with the ordinary line.
  local tug, load = world.spawn(id, { pos = ARENA + { 0, 3000 } }), wreck_at("wreck_tug", ARENA + { 500, 3000 })
  assert(tug:tow(load, ARENA + { 2500, 3000 }))
  await(id .. " to tow under orders", 60, function() return load:distance(ARENA + { 2500, 3000 }) < 400 end)
end

---- Snips

-- The seconds until the ballroom of a liner is on the line, from 280 m off its seam.
local function cut_out(id, work)
  local ship, liner = begin(id), wreck_at("wreck_liner", ARENA + { 0, 2000 })
  ship:place({ pos = liner:seam_pos("neck") - { 0, 280 }, heading = 90 })
  local start = sim.time
  work(ship, liner)
  await("a line on the ballroom", 3, function() return #player.loads == 1 end)
  local load = player.loads[1]
  assert(#load.sections == 1 and load.sections[1] == "ballroom")
  return sim.time - start, load
end

do
  local sheared, ballroom = cut_out("snips", function()
    assert(press())
    sim.wait(0.5)
    reload()
  end)
  assert(ballroom.condition == 1 and player.travel("haven") and player.towed[1] == ballroom)
  local shot = cut_out("dray", function(ship, liner)
    ship:control({ fire = true })
    await("the gun to part the seam", 120, function() return not liner.seams.neck end)
    ship:control({})
    assert(ship:harpoon(ship:nearest({ kind = "wreck" })))
  end)
  print(("a ballroom on the line: Snips %.1f s, Dray %.1f s"):format(sheared, shot))
  assert(sheared < 2 and shot > 5 * sheared)

  -- The hulk is in the harpoon's way, and already has the line.
  local ship, freighter = begin("snips"), wreck_at("wreck_freighter", ARENA + { 0, 2000 })
  assert(not press(), "there is no seam in range")
  ship:place({ pos = freighter.pos + { -150, 75 } })
  hook(freighter)
  assert(press())
  await("the shears to finish", 4, function() return not ship.actives[1].on end)
  assert(#player.loads == 1 and player.loads[1].sections[1] == "bridge" and #freighter.tethers == 0)
end

---- Shunt

local function nudge(ship, load, speed)
  assert(press())
  await("the clamp", 40, function()
    make_for(ship, load.vel + vec(speed, 0):rotated(ship.heading))
    return ship.turn < world.def("ships", "shunt").turn
  end)
  ship:control({})
  sim.wait(0.5)
end

-- Gets 1,000 t up to 100 m/s, and then brakes. Gives how far the load ran on, and the most that it then swung at.
local function stop_short(id)
  local ship = begin(id)
  local load = wreck_at("wreck_water", ARENA + { id == "shunt" and 200 or -250, 15 })
  if id == "shunt" then nudge(ship, load, 20) else hook(load) end
  ship:control({ thrust = 0.6 })
  await("100 m/s", 30, function() return load.vel.x > 100 end)
  reload()
  -- A tug on a line steps aside, to let its load pass.
  local from, furthest, swing, start = load.pos.x, 0, 0, sim.time
  while sim.time < start + 15 do
    make_for(ship, vec(0, id ~= "shunt" and sim.time < start + 1.5 and 70 or 0))
    sim.wait(0.05)
    furthest, swing = math.max(furthest, load.pos.x - from), math.max(swing, math.abs(load.spin))
  end
  assert(#player.loads == 1)
  return furthest, swing
end

do
  local pushed, push_swing = stop_short("shunt")
  local towed, tow_swing = stop_short("capstan")
  print(("1,000 t stopped from 100 m/s: Shunt %.0f m and %.1f °/s, Capstan %.0f m and %.1f °/s")
    :format(pushed, push_swing, towed, tow_swing))
  assert(pushed < 170 and push_swing < 2 and towed > 2.5 * pushed and tow_swing > 15)

  -- The heaviest load stays in its place through every control at once, and the pair keeps its momentum in a turn.
  local ship = begin("shunt")
  local load = wreck_at("wreck_dredger", ARENA + { 150, 10 }, { heading = 70, spin = 3 })
  nudge(ship, load, 25)
  local function momentum() return ship.vel * ship.mass + load.vel * load.mass end
  local place, angle = (load.pos - ship.pos):rotated(-ship.heading), load.heading - ship.heading
  local before, worst, worst_angle = momentum(), 0, 0
  for step, controls in ipairs({ { turn = 1 }, { thrust = 1, strafe = 1, turn = -1, winch = 1 }, { thrust = -1 } }) do
    ship:control(controls)
    for _ = 1, 180 do
      sim.tick()
      worst = math.max(worst, ((load.pos - ship.pos):rotated(-ship.heading) - place):length())
      worst_angle = math.max(worst_angle, math.abs(wrapped(load.heading - ship.heading - angle, 360)))
    end
    assert(step > 1 or math.abs(ship.heading) > 45 and (momentum() - before):length() < 0.1 * load.mass)
  end
  print(("1,400 t on the knees strays by %.1f m and %.1f°"):format(worst, worst_angle))
  assert(worst < 4 and worst_angle < 3 and ship.health == 1 and load.condition == 1)
  ship:control({})
  assert(not press() and #player.loads == 1 and ship.turn == world.def("ships", "shunt").turn)

  -- The autopilot takes a clamped load on the line.
  ship = begin("shunt")
  ship:place({ pos = world.port("haven").pos + { 0, 3000 } })
  load = wreck_at("wreck_water", ship.pos + { 150, 0 })
  nudge(ship, load, 2)
  assert(player.travel("haven") and player.towed[1] == load and load.condition == 1)

  ship = begin("shunt")
  load = wreck_at("wreck_freighter", ARENA + { 250, 0 })
  assert(press())
  await("the knees to refuse 2,400 t", 10, function()
    make_for(ship, vec(20, 0))
    return not ship.actives[1].on
  end)
  assert(#load.tethers == 0)

  -- A berth takes a clamped load, and a plain approach earns high marks.
  ship = begin("shunt")
  local berth = world.port("haven").berths[1]
  local axis = vec(1, 0):rotated(berth.heading)
  ship:place({ pos = berth.pos - axis * 1900 + axis:rotated(90) * 150, heading = berth.heading })
  load = wreck_at("wreck_water", ship.pos + axis * 160, { heading = berth.heading })
  nudge(ship, load, 25)
  await("the berth", 60, function()
    local to_go = (berth.pos - load.pos):rotated(-berth.heading)
    local speed = math.min(math.sqrt(25 ^ 2 + 45 * math.max(to_go.x - 80, 0)), 170)
    make_for(ship, vec(speed, clamp(to_go.y / 2, 30)):rotated(berth.heading))
    return player.port
  end)
  assert(player.sell_salvage(load))
  print(("a clamped load is berthed for %.1f marks"):format(player.receipt.marks))
  assert(player.receipt.by_hand and player.receipt.marks >= 9)
end

---- Tandem

local function off_course(load) return math.abs(wrapped(load.vel:angle() - load.heading, 180)) end

-- Tows a freighter that lies broadside at 50 m/s. Gives the most that it is off its course, once it should be straight.
local function straightness(id)
  local ship, load = begin(id), wreck_at("wreck_freighter", ARENA - { 350, 0 }, { heading = 80, spin = 12 })
  if id == "tandem" then assert(press()) else hook(load) end
  local start, worst = sim.time, 0
  for step = 1, 600 do
    make_for(ship, vec(50, 0), 0.5)
    sim.wait(0.05)
    worst = sim.time > start + 15 and math.max(worst, off_course(load)) or 0
    if step == 100 then reload() end
  end
  assert(load.vel.x > 40 and load.condition == 1)
  return worst, load
end

do
  local single = straightness("bollard")
  local twin, load = straightness("tandem")
  print(("a freighter lies off its course by: Tandem %.1f°, Bollard %.1f°"):format(twin, single))
  assert(twin < 3 and single > 30)
  local ship = player.ship
  local function far_end(line) return line.path[#line.path] end
  assert(#load.tethers == 2 and (far_end(load.tethers[1]) - far_end(load.tethers[2])):length() > 1.8 * load.radius)

  -- It stays straight when the boat pulls from one side, and when both drums haul in.
  for _ = 1, 200 do
    make_for(ship, vec(40, 30), 0.5, 1)
    sim.wait(0.05)
    assert(off_course(load) < 12, off_course(load))
  end
  assert(#load.tethers == 2 and load.condition == 1 and ship.health == 1)

  -- With the key off, one line is left, and the second takes another load.
  ship:control({})
  assert(not press() and #load.tethers == 1)
  local other = wreck_at("wreck_yacht", ship.pos + { 100, 200 }, { vel = ship.vel })
  assert(ship:second_line(other))
  await("a second load", 2, function() return #player.loads == 2 end)
  sim.wait(1)
  assert(not press(), "both winches are needed")

  -- Going right round the load does not wind the lines on to it.
  ship = begin("tandem")
  load = wreck_at("wreck_freighter", ARENA + { 400, 0 })
  assert(press())
  for _ = 1, 600 do
    local out = ship.pos - load.pos
    make_for(ship, load.vel + out:unit():rotated(90) * 110 + out:unit() * (290 - out:length()))
    sim.wait(0.05)
  end
  assert(#load.tethers == 2 and ship:distance(load) > 270 and load.condition == 1)

  -- A tumble is stopped with no thrust at all, and the autopilot then lands the load.
  ship = begin("tandem")
  ship:place({ pos = world.port("haven").pos + { 0, 3000 } })
  load = wreck_at("wreck_freighter", ship.pos + { 400, 0 }, { spin = 40 })
  assert(press())
  await("the tumble to stop", 4, function() return math.abs(load.spin) < 1 end)
  assert(#load.tethers == 2 and ship.vel:length() < 25 and load.vel:length() < 5)
  assert(player.travel("haven") and player.towed[1] == load and load.condition == 1)
end

---- Derrick

-- A liner lies on the core of a well, where it weighs over three times the Derrick's thrust.
local function sink_liner(ship, height)
  local core = ARENA - { 0, height }
  world.spawn("yard_core", { pos = core })
  world.well({ pos = core, radius = 320, gravity = 60, reach = 1400 })
  local liner = wreck_at("wreck_liner", core + { 0, 308 })
  ship:place({ heading = 90 })
  return liner, core
end

do
  local ship = begin("derrick")
  local liner, core = sink_liner(ship, 1500)
  local weight = world.pull(liner.pos):length() * liner.mass
  assert(weight > 3 * ship.thrust and press())
  local line, start, drift = hook(liner), sim.time, 0
  assert(line.length > 1100)
  ship:control({ winch = 1 })
  sim.wait(5)
  reload()
  await("the lift", 45, function()
    drift = math.max(drift, ship:distance(ARENA))
    return liner:distance(core) > 1200
  end)
  print(("%.0f kN lifted 900 m in %.0f s, and the Derrick moved %.2f m"):format(weight, sim.time - start, drift))
  assert(drift < 2 and ship.actives[1].on and not press())
  ship:control({ thrust = 1 })
  await("the climb", 25, function() return liner:distance(core) > 1800 end)
  assert(line.intact and liner.condition == 1 and ship.health == 1)

  -- The spuds are no brake, and last only as long as the energy does.
  await("the spuds to be ready", 5, function() return ship.actives[1].ready and ship.vel:length() > 70 end)
  assert(not press())
  ship = begin("derrick")
  assert(press())
  ship:control({ thrust = 1 })
  sim.wait(70)
  assert(ship:distance(ARENA) < 1)
  await("the energy to run out", 6, function() return not ship.actives[1].on end)

  -- On thrust alone neither it nor the next tug down can lift the liner. Each only winches itself down the well.
  for id, height in pairs({ derrick = 1500, bollard = 900 }) do
    ship = begin(id)
    liner, core = sink_liner(ship, height)
    hook(liner)
    ship:control({ thrust = 1, winch = 1 })
    for _ = 1, 15 do
      sim.wait(1)
      assert(liner:distance(core) < 350 and #liner.tethers == 1, id)
    end
  end
end

print("work_boats: ok")
