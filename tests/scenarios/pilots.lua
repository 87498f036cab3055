-- Each of the base game's pilots doing its job.
local lane, cast = 0, {}

local function spawn(id, x, y, options)
  options = options or {}
  options.pos = { x, lane + y }
  cast[#cast + 1] = world.spawn(id, options)
  return cast[#cast]
end

local function scene(name, play)
  lane = lane + 1e5
  local started = sim.time
  play()
  print(("%s: %.0f s"):format(name, sim.time - started))
  for _, ship in ipairs(cast) do
    world.remove(ship)
  end
  cast = {}
end

local function await(what, seconds, happened)
  local deadline = sim.time + seconds
  while not happened() do
    assert(sim.time < deadline, "never happened: " .. what)
    sim.wait(0.1)
  end
end

scene("a fighter disables its enemy and spares it", function()
  spawn("shrike", 0, 0, { faction = "guild", ai = "fighter" })
  local enemy = spawn("dray", 1500, 800, { faction = "wreckers" })
  await("disabled", 40, function() return enemy.disabled end)
  sim.wait(10)
  assert(enemy.alive, "it fired on a beaten ship")
end)

scene("a fighter that is losing runs", function()
  local ship = spawn("shrike", 0, 0, { faction = "wreckers", ai = "fighter" })
  spawn("barge", 600, 0, { faction = "guild", ai = "fighter", outfits = { "pulse_turret", "pulse_turret" } })
  await("fleeing", 60, function() return ship.order == "flee" end)
end)

scene("a trader flies its route round what is in the way", function()
  local route = { { 3000, lane }, { 0, lane } }
  local ship = spawn("barge", 0, 0, { faction = "traders", ai = "trader", memory = { route = route } })
  local rock = spawn("large_rock", 1400, 10)
  await("out", 60, function() return ship:distance(route[1]) < 100 end)
  await("back", 70, function() return ship:distance(route[2]) < 100 end)
  assert(rock.vel.x == 0 and rock.vel.y == 0, "it hit the rock")
end)

scene("ships flying head on pass each other", function()
  local a, b = spawn("shrike", 0, 0), spawn("dray", 3000, 0, { heading = 180 })
  a:move_to({ 3000, lane })
  b:move_to({ 0, lane })
  await("swapped", 30, function()
    assert(a.health == 1 and b.health == 1, "they collided")
    return a:distance({ 3000, lane }) < 20 and b:distance({ 0, lane }) < 20
  end)
end)

scene("a pirate disables and robs a trader", function()
  local memory = { route = { { 9000, lane } } }
  local trader = spawn("auger", 0, 0, { faction = "traders", ai = "trader", cargo = { grain = 20 }, memory = memory })
  local pirate = spawn("magpie", 1200, 900, { faction = "wreckers", ai = "pirate" })
  await("flight", 30, function() return trader.order == "flee" end)
  await("robbed", 120, function() return pirate.cargo.grain == 20 end)
  assert(trader.alive and trader.disabled and not trader.cargo.grain)
end)

scene("a patrol answers a trader's call, and one far off does not hear", function()
  local trader = spawn("barge", 0, 0, { faction = "traders", ai = "trader", cargo = { grain = 20 } })
  local patrol = spawn("harrier", -2300, 0, { faction = "guild", ai = "patrol" })
  local distant = spawn("harrier", 0, -9000, { faction = "guild", ai = "patrol" })
  local pirate = spawn("magpie", 500, 0, { faction = "wreckers", ai = "pirate", heading = 180 })
  await("answer", 15, function() return patrol.order == "attack" and patrol.enemy == pirate end)
  await("rescue", 90, function() return pirate.disabled or not pirate.alive or pirate.order == "flee" end)
  assert(not trader.disabled and not distant.enemy)
end)

for _, guarded in ipairs({ false, true }) do
  scene(guarded and "a pirate leaves a guarded tow alone" or "a pirate steals an unguarded tow", function()
    local tug = spawn("dray", 0, 0, { faction = "traders", vel = { 40, 0 }, outfits = {} })
    local hulk = spawn("hulk", -250, 0, { vel = { 40, 0 } })
    local line = world.tether(tug, hulk)
    local pirate = spawn("magpie", 0, 2000, { faction = "wreckers", ai = "pirate" })
    if guarded then
      spawn("harrier", 0, -200, { faction = "guild", vel = { 40, 0 } })
      sim.wait(40)
      assert(line.intact and #pirate.tethers == 0)
    else
      await("cut", 40, function() return not line.intact end)
      await("stolen", 120, function() return hulk:distance({ 0, lane + 2000 }) < 300 and #hulk.tethers == 0 end)
    end
  end)
end

scene("a miner breaks rocks and gathers the ore", function()
  local miner = spawn("auger", 0, 0, { faction = "traders", ai = "miner" })
  spawn("small_rock", 900, 300)
  spawn("small_rock", 1200, -400)
  await("ore", 120, function() return miner.cargo.ore == 12 end)
  await("home", 40, function() return miner:distance({ 0, lane }) < 50 end)
  spawn("cargo_pod", 500, 0, { cargo = { ore = 100 } })
  await("a full hold", 40, function() return miner.room == 0 end)
  await("unloading", 40, function() return not miner.cargo.ore end)
end)

scene("an escort keeps station, and defends its leader", function()
  local leader = spawn("barge", 0, 0, { faction = "traders", outfits = {} })
  local escort = spawn("harrier", -900, 500, { ai = "escort", leader = leader })
  leader:control({ thrust = 0.5 })
  sim.wait(25)
  assert(escort:distance(leader) < 260 and escort.faction == "traders", "it is off station")
  local raider = world.spawn("dray", { near = leader, faction = "wreckers" })
  cast[#cast + 1] = raider
  raider:attack(leader)
  await("defence", 60, function() return raider.disabled end)
  await("return", 40, function() return escort.order == "follow" and escort:distance(leader) < 260 end)
end)

for _, id in ipairs({ "dray", "bollard" }) do
  scene("a " .. id .. " brings in a tumbling wreck on a line, and leaves a claimed one", function()
    local tug = spawn(id, 0, 0, { faction = "salvors", ai = "tug" })
    local claimed = spawn("hulk", -900, 0)
    world.tether(spawn("dray", -1100, 0), claimed)
    local wreck = spawn("hulk", 2000, 1200, { vel = { 15, -10 }, spin = 20 })
    await("bite", 60, function() return #wreck.tethers == 1 end)
    local line = wreck.tethers[1]
    await("delivery", 120, function() return not line.intact end)
    assert(wreck:distance({ 0, lane }) < 260 and tug.health > 0.9 and #claimed.tethers == 1)
  end)
end

scene("every tug brings every size of load to rest", function()
  local jobs = {}
  for _, tug in ipairs({ "dray", "bollard", "magpie", "auger" }) do
    for _, load in ipairs({ "shrike", "hulk", "barge" }) do
      lane = lane + 1e5
      spawn(tug, 0, 0, { faction = "salvors", ai = "tug" })
      local drift = { math.random(-30, 30), math.random(-30, 30) }
      local options = { faction = "traders", disabled = true, vel = drift, spin = 20 }
      jobs[spawn(load, math.random(1000, 2500), math.random(-1500, 1500), options)] = { 0, lane }
    end
  end
  await("every delivery", 120, function()
    for load, home in pairs(jobs) do
      if load:distance(home) < 300 and #load.tethers == 0 then
        jobs[load] = nil
      end
    end
    return not next(jobs)
  end)
end)

scene("one stray volley is forgiven, and keeping on is not", function()
  local own = spawn("shrike", 0, 0)
  player.fly(own)
  local trader = spawn("barge", 400, 0, { faction = "traders", ai = "trader" })
  local before = { world.standing("traders"), world.standing("guild"), world.standing("wreckers") }
  own:control({ fire = true })
  sim.tick()
  own:control({})
  sim.wait(2)
  assert(trader.health < 1 and trader:attitude(own) == "neutral" and world.standing("traders") == before[1])
  own:control({ fire = true })
  await("anger", 3, function() return trader.order == "flee" end)
  assert(trader:attitude(own) == "hostile")
  assert(world.standing("traders") < before[1] and world.standing("guild") < before[2])
  assert(world.standing("wreckers") > before[3])
end)

scene("a faction turns on a player who keeps destroying its ships", function()
  local own = spawn("warden", 0, 0)
  player.fly(own)
  local bystander = spawn("dray", 0, 5000, { faction = "salvors" })
  assert(bystander:attitude(own) == "neutral")
  local victim = spawn("dray", 500, 0, { faction = "salvors" })
  own:set_target(victim)
  own:control({ fire = true })
  await("destroyed", 30, function() return not victim.alive end)
  assert(bystander:attitude(own) == "hostile")
end)

scene("a trader from a system with more stops goes on with its rounds", function()
  local route = { { -900, lane }, { 900, lane } }
  local trader = spawn("mule", 0, 0, { ai = "trader", memory = { leg = 5, route = route } })
  await("the last stop", 60, function() return trader:distance(route[2]) < 200 end)
end)

for _, id in ipairs(world.ids("skirmishes")) do
  scene("the skirmish " .. id .. " can be won", function()
    player.begin_skirmish(id, "warden")
    local own = player.ship
    await("victory", 600, function()
      local enemy = own:nearest({ attitude = "hostile", disabled = false, range = 1e5 })
      return player.skirmish.won or (enemy and own:attack(enemy) and false)
    end)
  end)
end

print("pilots: ok")
