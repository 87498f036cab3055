-- Shots and harpoons meet shapes, and wrecks come apart. Must pass at --tick-rate 30, 60 and 240.
local function near(what, got, want, tolerance)
  assert(math.abs(got - want) <= tolerance, ("%s: got %.9f, want %.9f within %g"):format(what, got, want, tolerance))
end

local function box(left, right, bottom, top)
  return { { left, bottom }, { right, bottom }, { right, top }, { left, top } }
end

local lane = 0
local function next_lane()
  lane = lane + 1e4
end

local function wreck(fields, options)
  fields.name, fields.kind, fields.radius = "Wreck", "wreck", fields.radius or 100
  fields.armour = fields.armour or 1e12
  options = options or {}
  options.pos = { options.x or 0, lane }
  options.x = nil
  return world.spawn(fields, options)
end

-- A beam 200 m by 20 m, placed with its seam at x = 0.
local function beam(seam, fixed)
  next_lane()
  seam.between = { "bow", "stern" }
  return wreck({
    fixed = fixed,
    sections = {
      bow = { shape = box(0, 1, -0.1, 0.1), mass = 100, price = 900 },
      stern = { shape = box(-1, 0, -0.1, 0.1), mass = 300, price = 400 },
    },
    seams = { waist = seam },
  }, { x = fixed and 0 or -25 })
end

local function shoot(x, y, heading, fields)
  local gun = fields or {}
  gun.name, gun.kind, gun.damage, gun.range, gun.delay, gun.speed = "Gun", "gun", 10, 900, 9, 2000
  local ship = world.spawn("dray", { pos = { x, lane + y }, heading = heading, outfits = { gun } })
  ship:control({ fire = true })
  sim.wait(0.6)
  world.remove(ship)
end

local function hook(load, x, y, heading)
  local tug = world.spawn({ based_on = "dray", thrust = 8000, reverse_thrust = 8000, speed = 1e4 },
    { pos = { x, lane + y }, heading = heading, assist = "off" })
  assert(tug:harpoon(load))
  sim.wait(1)
  return tug, assert(tug.tethers[1], "the harpoon missed")
end

do -- A shot passes through the circle but beside the shape, and hits a part that reaches beyond the radius.
  next_lane()
  local spar = wreck({ shape = box(-2, 2, -0.1, 0.1), mass = 10, armour = 100 })
  shoot(-400, 12, 0)
  near("armour after a miss", spar.armour, 100, 0)
  shoot(190, -300, 90)
  near("armour after a hit", spar.armour, 90, 0)
end

do -- A fixed object stays still whatever a script asks, and a harpoon bites it far from its middle.
  next_lane()
  local wall = wreck({ radius = 4000, shape = box(-1, 1, -0.005, 0.005), fixed = true }, { vel = { 9, 9 }, spin = 9 })
  wall:place({ vel = { 5, 0 } })
  assert(wall.fixed and wall.vel.x == 0 and wall.vel.y == 0 and wall.spin == 0)
  local tug, line = hook(nil, 3500, -150, 90)
  assert(line.b == wall)
  near("the line's length", line.length, 136, 1)
  tug:place({ pos = { 0, lane - 900 } })
  assert(not line.intact and wall.pos.x == 0 and wall.pos.y == lane, "the wall was carried off")
  local boat = world.spawn("lifeboat", { pos = { 120, lane - 180 } })
  assert(select(2, hook(nil, 0, -80, -20)).b == boat, "the harpoon chose a wall over salvage")
end

do -- Shots near a seam part it. Shots elsewhere, and ion shots, do not.
  local hull = beam({ toughness = 30 })
  shoot(60, -200, 90)
  shoot(0, -200, 90, { ion = true })
  near("wear after misses", hull.seams.waist, 0, 0)
  shoot(8, -200, 90)
  shoot(-8, 200, -90)
  near("wear after two hits", hull.seams.waist, 2 / 3, 1e-12)
  shoot(0, -200, 90)
  assert(#hull.sections == 1 and hull.sections[1] == "stern" and next(hull.seams) == nil)
  near("the stern's worth", hull.price, 400, 0)
  local none, reason = hull:cut("waist")
  assert(#none == 0 and reason)
  assert(not pcall(hull.cut, hull, "waste"))
end

do -- A line stays with the piece that it had bitten, at the same place.
  local hull = beam({})
  local tug, line = hook(hull, 250, 0, 180)
  local pieces = hull:cut("waist")
  assert(line.intact and line.b == pieces[2] and #hull.tethers == 0)
  sim.wait(0.5)
  near("the bow's speed before the pull", pieces[2].vel.x, 0, 0.05)
  tug:control({ thrust = -0.2 })
  sim.wait(4)
  assert(pieces[2].vel.x > 10 and math.abs(hull.vel.x) < 0.05)
end

do -- A steady pull T on the bow loads the seam with the stern's share of the mass, which is 3/4 of T.
  local hull = beam({ strength = 1e4 })
  local tug, line = hook(hull, 250, 0, 180)
  tug:control({ thrust = -0.1 })
  sim.wait(3)
  tug:control({ thrust = -1 })
  sim.wait(8)
  assert(line.tension > 5000)
  near("the seam's load", hull.seams.waist * 1e4, 0.75 * line.tension, 0.02 * line.tension)
end

do -- On a fixed hull the seam takes the whole pull, and the piece that is torn off comes loose.
  local hull = beam({ strength = 6000 }, true)
  local tug, line = hook(hull, 250, 0, 180)
  tug:control({ thrust = -0.1 })
  sim.wait(10)
  near("the seam's load", hull.seams.waist * 6000, line.tension, 0.1 * line.tension)
  tug:control({ thrust = -1 })
  sim.wait(3)
  assert(line.intact and line.b ~= hull and not line.b.fixed and line.b.vel.x > 10)
  assert(hull.fixed and hull.pos.x == 0)
end

for _, case in ipairs({ { speed = 15, parts = false }, { speed = 30, parts = true } }) do
  -- End on, the blow is 1.35 × 44.4 t × speed, the stern takes 3/4 of it, and it counts as spread over 0.1 s.
  local hull = beam({ strength = 9500 })
  world.spawn({ name = "Ball", kind = "rock", shape = "disc", radius = 5, mass = 50, armour = 1e12 },
    { pos = { 115, lane }, vel = { -case.speed, 0 } })
  sim.wait(1.5)
  assert((#hull.sections == 1) == case.parts, "a blow at " .. case.speed .. " m/s")
end

do -- A destroyed ship leaves its sections as salvage, and one with none leaves fragments that do not last.
  next_lane()
  local ship = world.spawn({
    based_on = "mule", mass = 200,
    sections = {
      cab = { shape = box(0.4, 1, -0.3, 0.3), mass = 1, name = "Cab" },
      hold = { shape = box(-1, 0.4, -0.6, 0.6), mass = 3 },
    },
  }, { pos = { 0, lane }, vel = { 20, 0 }, disabled = true })
  local tug, line = hook(ship, 180, 0, 180)
  ship:damage(1e9)
  sim.wait(0.05)
  assert(not ship.alive and line.b.name == "Cab")
  tug:let_go()
  local pieces = tug:nearby({ kind = "wreck" })
  near("the pieces' mass", pieces[1].mass + pieces[2].mass, 200, 1e-9)
  near("their momentum", pieces[1].mass * pieces[1].vel.x + pieces[2].mass * pieces[2].vel.x, 4000, 20)
  world.spawn("barge", { pos = { 0, lane + 600 } }):damage(1e9)
  sim.wait(0.1)
  local largest = 0
  for _, scrap in ipairs(tug:nearby({ kind = "debris" })) do
    largest = math.max(largest, scrap.radius)
  end
  assert(largest > 25, "the barge left no fragment of itself")
  sim.wait(26)
  assert(not tug:nearest({ kind = "debris" }))
end

local function totals(bodies)
  local sum = { mass = 0, px = 0, py = 0, angular = 0, energy = 0, price = 0, ore = 0, armour = 0 }
  for _, body in ipairs(bodies) do
    local m, v, spin = body.mass, body.vel, math.rad(body.spin)
    sum.mass, sum.px, sum.py = sum.mass + m, sum.px + m * v.x, sum.py + m * v.y
    sum.angular = sum.angular + body.inertia * spin + m * (body.pos.x * v.y - (body.pos.y - lane) * v.x)
    sum.energy = sum.energy + (m * (v.x ^ 2 + v.y ^ 2) + body.inertia * spin ^ 2) / 2
    sum.price, sum.ore, sum.armour = sum.price + body.price, sum.ore + (body.cargo.ore or 0), sum.armour + body.armour
  end
  return sum
end

local function between(low, high)
  return low + (high - low) * math.random()
end

-- Returns a wheel of uneven wedges, whose seams form a ring with a few more across it.
local function random_wheel()
  local count, rim, fields, ids = math.random(3, 12), {}, { sections = {}, seams = {}, armour = 5000 }, {}
  for i = 1, count do
    local angle, reach = 2 * math.pi * (i + between(-0.2, 0.2)) / count, between(0.3, 2)
    rim[i] = { reach * math.cos(angle), reach * math.sin(angle) }
  end
  for i = 1, count do
    fields.sections["s" .. i] = {
      shape = { { 0, 0 }, rim[i], rim[i % count + 1] }, mass = 10 ^ between(-1, 4), price = math.random(0, 900),
      contents = { ore = math.random(0, 1) * math.random(50) },
    }
    fields.seams["ring" .. i], ids[#ids + 1] = { between = { "s" .. i, "s" .. i % count + 1 } }, "ring" .. i
    if i > 2 and math.random() < 0.3 then
      fields.seams["tie" .. i], ids[#ids + 1] = { between = { "s1", "s" .. i } }, "tie" .. i
    end
  end
  fields.mass, fields.contents = math.random() < 0.5 and between(1, 5000), { ore = math.random(0, 9) }
  return fields, ids, count
end

for _ = 1, 60 do -- Every cut of a random wreck, in a random order, keeps everything that is conserved.
  next_lane()
  local fields, ids, count = random_wheel()
  local bodies = { wreck(fields, { vel = { between(-90, 90), between(-90, 90) }, spin = between(-200, 200),
    heading = between(-180, 180) }) }
  local before = totals(bodies)
  while #ids > 0 do
    local id = table.remove(ids, math.random(#ids))
    for i = 1, #bodies do
      if bodies[i].seams[id] then
        local pieces = bodies[i]:cut(id)
        assert(pieces[1] == bodies[i] and #pieces <= 2 and pieces[1].mass >= pieces[#pieces].mass)
        bodies[#bodies + 1] = pieces[2]
      end
    end
    for what, got in pairs(totals(bodies)) do
      near(what, got, before[what], 1e-9 * math.abs(before[what]) + 1e-6 * before.mass)
    end
  end
  assert(#bodies == count)
  for _, body in ipairs(bodies) do
    world.remove(body)
  end
end

print("sections: ok")
