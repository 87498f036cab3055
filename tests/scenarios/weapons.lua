-- Each kind of weapon and outfit doing its job. Must pass at --tick-rate 30, 60 and 240.
local function near(what, got, want, tolerance)
  assert(math.abs(got - want) <= tolerance, ("%s: got %.6f, want %.6f within %g"):format(what, got, want, tolerance))
end

local lane = 0
local function spawn(x, y, fields, options)
  local hull = { name = "Hull", mass = 100, thrust = 1e4, speed = 300, turn = 90, armour = 1000 }
  for key, value in pairs(fields or {}) do
    hull[key] = value
  end
  options = options or {}
  options.pos = { x, lane + y }
  return world.spawn(hull, options)
end

local function weapon(kind, fields)
  local outfit = { name = "Weapon", kind = kind, damage = 10, range = 800 }
  if kind ~= "beam" then
    outfit.delay, outfit.speed = 0.5, kind ~= "point_defence" and 1000 or nil
  end
  for key, value in pairs(fields or {}) do
    outfit[key] = value
  end
  return outfit
end

local function shooter(outfit, fields)
  lane = lane + 1e5
  return spawn(0, 0, fields, { faction = "guild", outfits = { outfit } })
end

local function fire(ship, seconds, controls)
  ship:control(controls or { fire = true })
  sim.wait(seconds)
  ship:control({})
  sim.wait(1)
end

do -- A gun drains the shield and then the armour, through a friend. The shield comes back and the armour does not.
  local ship = shooter(weapon("gun"))
  local friend = spawn(200, 0, nil, { faction = "traders" })
  local target = spawn(400, 0, { shield = 25, shield_regen = 5 })
  fire(ship, 2)
  near("shield", target.shield, 0, 0)
  near("armour", target.armour, 985, 0)
  near("friend", friend.armour, 1000, 0)
  sim.wait(10)
  near("recharged", target.shield + target.armour, 1010, 0)
end

do -- Range and energy limit it.
  local ship = shooter(weapon("gun", { energy = 30 }), { energy = 100, energy_regen = 0 })
  local target = spawn(400, 0)
  fire(ship, 5)
  near("three shots' worth", target.armour, 970, 0)
  ship = shooter(weapon("gun"))
  target = spawn(821, 0)
  fire(ship, 1)
  near("out of range", target.armour, 1000, 0)
end

do -- A shot hits the sprite's outline, not its circle: the Barge is 132 m long and about 80 m wide.
  for heading, hits in pairs({ [0] = false, [90] = true }) do
    local ship = shooter(weapon("gun"))
    local barge = world.spawn("barge", { pos = { 400, lane + 52 }, heading = heading })
    local shield = barge.shield
    fire(ship, 0.1)
    assert(barge.shield < shield == hits, "the outline was not followed")
  end
end

do -- A turret leads a crossing target astern, unbidden.
  local ship = shooter(weapon("turret", { speed = 600, turn = 720 }))
  local target = spawn(-400, -400, { radius = 5 }, { vel = { 0, 200 }, faction = "wreckers" })
  ship:set_target(target)
  sim.wait(4.9)
  assert(target.armour <= 920, "the turret did not lead its target")
end

do -- A beam does its damage by the second, to the first thing in its way.
  local ship = shooter(weapon("beam", { damage = 40 }))
  local first, second = spawn(300, 0), spawn(500, 0)
  fire(ship, 2)
  near("beam", first.armour, 920, 1e-6)
  near("behind it", second.armour, 1000, 0)
end

do -- Missiles are secondary, turn round for their target and run out. Point defence stops them.
  for _, defended in ipairs({ false, true }) do
    local ship = shooter(weapon("missile", { speed = 400, range = 3000, turn = 120, ammo = 3, delay = 1 }))
    local target = spawn(-600, 200, nil, { vel = { 0, 80 }, outfits = { defended and "flak_turret" or nil } })
    ship:set_target(target)
    fire(ship, 5)
    near("the primary trigger", target.armour, 1000, 0)
    fire(ship, 12, { secondary = true })
    near("missiles", target.armour, defended and 1000 or 970, 0)
  end
end

do -- Ion fire disables, and never destroys.
  local ship = shooter(weapon("gun", { ion = true, damage = 200 }))
  local target = spawn(300, 0, { shield = 100 })
  fire(ship, 20)
  assert(target.disabled and target.armour == 1000, "ion fire must disable without damage")
end

do -- Even one huge shot only disables. The ship then drifts, can be boarded, and leaves debris and pods.
  local ship = shooter(weapon("gun", { damage = 1e6 }), { cargo = 5 })
  local target = spawn(400, 0, { cargo = 20 }, { cargo = { grain = 10, machinery = 3 }, vel = { 15, 0 } })
  near("cargo is mass", target.mass, 113, 0)
  fire(ship, 0.1)
  assert(target.alive and target.disabled, "a ship is disabled before it is destroyed")
  target:control({ thrust = 1 })
  ship:board(target)
  sim.wait(15)
  near("drift", target.vel.x, 15, 1e-9)
  assert(ship.cargo.machinery == 3 and ship.cargo.grain == 2 and target.cargo.grain == 8, "the dearest goes first")
  near("booty is mass", ship.mass, 105, 0)
  ship:attack(target)
  sim.wait(5)
  assert(not target.alive, "a disabled ship can be destroyed")
  local spilt = 0
  for _, pod in ipairs(ship:nearby({ kind = "pod" })) do
    spilt = spilt + pod.cargo.grain
  end
  near("spilt cargo", spilt, 8, 0)
  assert(ship:nearest({ kind = "debris" }), "there is no debris")
  sim.wait(25)
  assert(not ship:nearest({ kind = "debris" }), "debris must not last")
end

do -- A line can be shot through, but not by a friend.
  for faction, holds in pairs({ guild = true, wreckers = false }) do
    local ship = shooter(weapon("gun", { speed = 2e4 }))
    local line = world.tether(spawn(400, 100, nil, { faction = faction }), spawn(400, -103))
    fire(ship, 1)
    assert(line.intact == holds, "the line")
  end
end

do -- The afterburner raises thrust and vmax while the fuel lasts, and the stabilizers then bring the ship back.
  local ship = shooter({ name = "Burner", kind = "afterburner", thrust = 2, speed = 1.5, fuel = 10 })
  ship:control({ thrust = 1, afterburner = true })
  sim.wait(9.5)
  near("boosted", ship.vel.x, 450 + 200 / 3, 1e-3)
  sim.wait(0.7)
  assert(ship.vel.x > 400 and ship.vel.x < 500 and ship.fuel < 0.4, "the ship must slow smoothly")
  sim.wait(6)
  near("afterwards", ship.vel.x, 300 + 100 / 3, 1e-3)
end

do -- Outfits change any stat, additions before multiplications, and their mass slows the ship.
  local ship = shooter({
    name = "Kit",
    kind = "system",
    mass = 100,
    add = { armour = 500, speed = -100 },
    multiply = { armour = 2, thrust = 3 },
  })
  near("armour", ship.armour, 3000, 0)
  near("top speed", ship.top_speed, 200 + 3e4 / 200 / 3, 1e-9)
  local ok, why = pcall(shooter, { name = "Void", kind = "system", add = { mass = -100 } })
  assert(not ok and why:find("'mass' must be"), "a massless ship must be refused")
end

print("weapons: ok")
