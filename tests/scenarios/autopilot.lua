-- The autopilot, in every stock ship and in some that nobody would build.
local function speed(v) return math.sqrt(v.x ^ 2 + v.y ^ 2) end

-- A new game, with the player in this ship at this place and its hold full.
local function board(hull, options)
  game.new({ pilot = "Test" })
  assert(player.takeoff())
  local old, probe = player.ship, world.spawn(hull, { pos = { 1e6, 0 } })
  options.cargo = probe.room > 0 and { grain = probe.room } or nil
  local ship = world.spawn(hull, options)
  player.fly(ship)
  world.remove(old)
  world.remove(probe)
  return ship
end

-- With the ship's own harpoon, on a load just ahead of it.
local function hook(ship, object, mass)
  local load = world.spawn({ based_on = object, mass = mass }, {
    pos = { ship.pos.x + (ship.radius + 110) * math.cos(math.rad(ship.heading)),
            ship.pos.y + (ship.radius + 110) * math.sin(math.rad(ship.heading)) },
    vel = ship.vel,
  })
  assert(ship:harpoon(load))
  sim.wait(1)
  return load, assert(ship.tethers[1], ship.name .. " did not bite")
end

for _, id in ipairs(world.ids("ships")) do
  local times = {}
  for _, tow in ipairs({ 0, 0.2, 2 }) do
    local ship = board(id, { pos = { 0, 1200 }, heading = 200 })
    local load, line
    if tow > 0 then
      load, line = hook(ship, "hulk", math.min(ship.mass * tow, (ship.fuel - 26) / 0.03))
    end
    local armour, fuel, start = ship.armour, ship.fuel, sim.time
    local arrived, why = player.travel("verge_station")
    local case = ("%s towing %g of its mass: "):format(id, tow)
    assert(arrived and player.port == "verge_station", case .. tostring(why))
    assert(ship.armour == armour, case .. "it was damaged")
    assert(math.abs(fuel - ship.fuel - 25 - 0.03 * (load and load.mass or 0)) < 0.1, case .. "wrong fuel")
    assert(not load or (line.intact and player.towed[1] == load and load.health > 0.95), case .. "the load suffered")
    times[#times + 1] = ("%4.0f s"):format(sim.time - start)
  end
  print(("%-9s %s"):format(id, table.concat(times, " ")))
end

-- Sideways at top speed: once it is heading in and has begun to brake, it neither speeds up again nor passes the port.
local slowest, least = nil, math.huge
for _, id in ipairs(world.ids("ships")) do
  local ship = world.spawn(id, { pos = { 1e6, 0 } })
  ship:control({ turn = 1 })
  if ship.spin < least then slowest, least = id, ship.spin end
  world.remove(ship)
end
for _, case in ipairs({ { slowest }, { slowest, 9000 }, { "barge" }, { "barge", 2000 }, { "dray" }, { "dray", 200 },
                        { "dray", 2600 }, { "petrel" } }) do
  local haven = world.port("haven").pos
  local top = board(case[1], { pos = { 1e5, 0 } }).top_speed
  local ship = board(case[1], { pos = { haven.x - 500, haven.y + 3500 }, vel = { -top, 0 }, heading = 180 })
  local load = case[2] and hook(ship, "hulk", case[2])
  local function centre(field)
    local share = load and load.mass / (load.mass + ship.mass) or 0
    local own, other = ship[field], (load or ship)[field]
    return { x = own.x + (other.x - own.x) * share, y = own.y + (other.y - own.y) * share }
  end
  local name = table.concat(case, " with ")
  local closest, peak, trough, start = nil, 0, math.huge, sim.time
  assert(player.engage("haven"))
  while not player.port do
    assert(player.autopilot and sim.time < start + 600, name .. " did not arrive: " .. tostring(player.message))
    local pos, vel = centre("pos"), centre("vel")
    local gap = { x = haven.x - pos.x, y = haven.y - pos.y }
    local closing = (gap.x * vel.x + gap.y * vel.y) / speed(gap)
    if closest or closing > 0.9 * speed(vel) then
      closest, peak = math.min(closest or math.huge, speed(gap)), math.max(peak, closing)
      assert(speed(gap) <= closest + 1, name .. " overshot or orbited")
      trough = closing < 0.8 * peak and math.min(trough, closing) or trough
      assert(closing <= trough + 0.1 * peak, ("%s braked twice, at %.0f m"):format(name, speed(gap)))
    end
    sim.wait(0.1)
  end
  assert(ship.health > 0.99  and (not load or player.towed[1] == load), name .. " came to harm")
  print(("%-18s landed in %3.0f s, from a peak of %3.0f m/s"):format(name, sim.time - start, peak))
end

-- It copes, or says why it cannot.
for fields, refusal in pairs({
  [{ thrust = 0 }] = "the ship has no engine",
  [{ turn = 0, strafe_thrust = 0 }] = "a ship that cannot turn needs reverse and side thrusters",
  [{ fuel = 10 }] = "a jump takes 25 fuel, and the tank holds 10",
  [{ turn = 0 }] = false,
  [{ reverse_thrust = 0, strafe_thrust = 0 }] = false,
  [{ speed = 0 }] = false,
}) do
  fields.based_on = "dray"
  board(fields, { pos = { 0, 1200 } })
  local arrived, why = player.travel("verge_station")
  assert(arrived == not refusal and why == (refusal or nil), why)
end

print("autopilot: ok")
