-- Streams, heat, fog, sites, hidden systems, lost traffic, and the autopilot in any ship. The answers are from the laws
-- in docs/systems.md.
local FAR = vec(0, 200000)

local function near(actual, wanted, leeway, what)
  assert(math.abs(actual - wanted) <= leeway, ("%s is %g, and not %g"):format(what, actual, wanted))
end

local function fresh(options)
  game.new(options)
  assert(player.takeoff() and player.ship:place({ pos = FAR, heading = 0 }))
  return player.ship
end

local function hook(ship, load)
  assert(ship:harpoon(load))
  sim.wait(1)
  return assert(ship.tethers[1], "the harpoon missed")
end

-- A stream acts within its radius of the whole of its axis, and a body in it closes on its velocity as e^(-drag t).
do
  fresh()
  world.current({ pos = FAR + { 1000, 0 }, to = FAR + { 1000, 5000 }, radius = 100, vel = { 0, 50 }, drag = 0.5 })
  for _, case in ipairs({
    { 1099, 2500, 25 }, { 1101, 2500, 0 }, { 1000, 5099, 25 }, { 1080, 5080, 0 }, { 1000, -99, 25 },
  }) do
    near(world.pull(FAR + { case[1], case[2] }).y, case[3], 1e-9, "a stream's pull")
  end
  local pod = world.spawn("cargo_pod", { pos = FAR + { 1050, 2000 } })
  sim.wait(2)
  near(pod.vel.y, 50 * (1 - math.exp(-1)), 0.2, "the speed of a pod in a stream")
end

-- Heat takes its rate off a line each second, a shadow gives a quarter back, and a tenth is the end.
do
  local ship = fresh()
  local load = world.spawn("wreck_tug", { pos = FAR + { 200, 0 } })
  local line = hook(ship, load)
  local sound, source = line.strength, FAR + { 100, 900 }
  world.heat({ pos = source, radius = 2000, rate = 0.1 })
  near(world.exposure(source + { 1500, 0 }), 0.05, 1e-9, "the heat three quarters of the way out")
  sim.wait(5)
  near(line.condition, 0.5, 0.01, "a line after 5 s")
  near(line.strength, sound * line.condition, 1, "its strength")
  assert(player.panel("site")[1]:find("^The line is burning"))
  assert(game.save("hot") and game.load("hot"))
  local shade = world.spawn("site_shade", { pos = FAR + { 100, 500 } })
  assert(world.exposure(FAR + { 100, 0 }) == 0 and world.exposure(FAR + { 100, 700 }) == 0.1)
  sim.wait(1)
  near(line.condition, 0.75, 0.01, "a line after 1 s in shadow")
  world.remove(shade)
  world.spawn("site_great_lamp", { pos = source })
  sim.wait(6.3)
  assert(line.intact, "the lamp's own housing casts no shadow, and a line lasts until a tenth is left")
  sim.wait(0.4)
  assert(not line.intact)

  ship = fresh()
  assert(player.take_outfit("harpoon") and player.give_outfit("heatproof_harpoon"))
  line = hook(ship, world.spawn("wreck_tug", { pos = FAR + { 200, 0 } }))
  world.heat({ pos = source, radius = 2000, rate = 0.5 })
  sim.wait(4)
  assert(line.intact and line.condition == 1)
end

-- Fog hides by how much of it lies in between, and hides both ways.
do
  local ship = fresh()
  local fog = world.fog({ pos = FAR + { 2000, 0 }, radius = 1000, sight = 400 })
  near(world.fog_depth(FAR, FAR + { 1200, 0 }), 0.5, 1e-9, "the depth of 200 m of fog")
  near(world.fog_depth(FAR, FAR + { 5000, 0 }), 5, 1e-9, "the depth of the whole bank")
  local shallow = world.spawn("wreck_launch", { pos = FAR + { 1350, 0 } })
  local deep = world.spawn("dray", { pos = FAR + { 1600, 0 } })
  local beside = world.spawn("wreck_launch", { pos = FAR + { 0, 3000 } })
  local seen = ship:nearby()
  assert(#seen == 2 and seen[1] == shallow and seen[2] == beside)
  assert(#deep:nearby({ kind = "ship" }) == 0 and deep:nearest() == shallow)
  fog:remove()
  assert(#ship:nearby() == 3)
end

-- A site's loads lie where its file says, run down, and come back.
do
  fresh()
  local site = world.def("systems", "cinder").sites.the_races
  local function left()
    for _, field in ipairs(world.fields("cinder")) do
      if field.id == "the_races" then return assert(field.site and field.left) end
    end
  end
  local function first_load()
    assert(player.teleport("cinder") and player.ship:place({ pos = site.loads[1].pos }))
    return player.ship:nearest({ kind = "wreck", range = 30 })
  end
  assert(left() == #site.loads and first_load().hull == site.loads[1].object)
  world.remove(first_load())
  assert(player.teleport("haven") and left() == #site.loads - 1 and not first_load())
  assert(player.teleport("haven") and world.restock("cinder", "the_races", 1) and first_load())

  -- Its streams are full on arrival, and the hoppers keep them from filling any further.
  assert(player.ship:place({ pos = vec(site.pos) * 1.4 }))
  local function lumps()
    local count = 0
    for _, rock in ipairs(player.ship:nearby({ kind = "rock", range = 4500, most = 100 })) do
      count = count + (rock.hull == "site_ore_lump" and 1 or 0)
    end
    return count
  end
  sim.wait(1)
  local at_first = lumps()
  sim.wait(60)
  assert(at_first >= 8 and math.abs(lumps() - at_first) <= 4, ("%d lumps became %d"):format(at_first, lumps()))
end

-- A hidden system has no lane and is not listed until it is charted, which moves no berth, and lasts.
do
  fresh()
  local from = world.def("systems", "potters_field").links[1]
  local function is_listed()
    return table.concat(world.ids("systems"), " "):find("potters_field") ~= nil
  end
  local berth = world.port("hobbs").berths[1].pos
  assert(not is_listed() and not world.jumps("alder").potters_field and not player.engage("potters_field"))
  world.change("potters_field", { hidden = false })
  assert(game.save("charted") and game.load("charted"))
  assert(is_listed() and world.jumps(from).potters_field == 1)
  assert((world.port("hobbs").berths[1].pos - berth):length() == 0)
end

-- Beaten traffic is not replaced, here or on the next visit, until its time is up. A prize pays its share.
do
  fresh()
  local function patrols()
    assert(player.teleport("haven") and player.teleport("verge_station") and player.teleport("alder"))
    local found = {}
    for _, ship in ipairs(player.ship:nearby({ kind = "ship", disabled = false, range = 9000 })) do
      found[#found + 1] = ship.hull == "harrier" and ship or nil
    end
    return found
  end
  local patrol = patrols()[1]
  local whole = world.appraise(world.spawn("harrier", { pos = FAR, disabled = true })).worth
  assert(patrol:disable())
  near(world.appraise(patrol).worth, whole * world.rules.yard.prize, 1, "a prize's worth")
  assert(player.ship:place({ pos = FAR }))
  sim.wait(world.rules.travel.traffic_recovery - 30)
  assert(#patrols() == 0)
  sim.wait(31)
  assert(#patrols() == 1)
end

-- The autopilot takes any ship and its load round a wall, to rest.
do
  fresh()
  local start, goal = FAR + { 0, 3000 }, FAR + { 3000, 3000 }
  local tug = world.spawn("bollard", { pos = start })
  local load = world.spawn("wreck_water", { pos = start - { 260, 0 } })
  world.spawn("site_breakwater", { pos = start + { 1500, 0 }, heading = 90 })
  hook(tug, load)
  assert(tug:go_to(goal) and tug.order == "go_to")
  sim.wait(40)
  assert(game.save("under way") and game.load("under way"))
  sim.wait(70)
  assert(load:distance(goal) < 300 and load.vel:length() < 12 and #tug.tethers == 1 and tug.condition == 1)
  assert(not load:go_to(goal))
  assert(tug:let_go() and tug:go_to(player.ship))
  sim.wait(50)
  near(tug:distance(player.ship), 170, 40, "the gap to the ship that it went to")
end

-- A second line bites the load that the first holds, if there is no other, and a line that is not solid wraps nothing.
do
  local ship = fresh()
  assert(player.give_outfit("second_line"))
  local load = world.spawn("wreck_water", { pos = FAR + { 0, 200 } })
  hook(ship, load)
  assert(ship:second_line())
  sim.wait(1)
  assert(#load.tethers == 2)

  local a = world.spawn("cargo_pod", { pos = FAR + { -400, -900 } })
  local b = world.spawn("cargo_pod", { pos = FAR + { 400, -900 } })
  world.spawn("site_dolphin", { pos = FAR + { 0, -1000 } })
  local line = world.tether(a, b, { solid = false })
  assert(a:place({ vel = { 0, -40 } }))
  sim.wait(4)
  assert(#line.path == 2 and a.pos.y < FAR.y - 1050)
end

print("terrain: ok")
