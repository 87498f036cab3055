-- What `towline bench` times. Each function sets a scene up in a scenario, and leaves it to run.
local benchmarks = {}

local player = player --[[@as ScenarioPlayer]]

---The i-th of some points that fill a disc evenly, about 1.8 `spacing` apart.
---@param i integer
---@param spacing number
---@return number[]
local function spiral(i, spacing)
  local radius, angle = spacing * math.sqrt(i), i * 2.399963
  return { radius * math.cos(angle), radius * math.sin(angle) }
end

---Two hostile factions mixed in a disc, on the stock AI, with armour enough that all stay in the fight.
---@param count integer
---@param spacing? number The disc's radius is this times the square root of `count`. It is 100 m unless given.
function benchmarks.battle(count, spacing)
  local gun = { name = "Laser", kind = "gun", damage = 6, delay = 0.5, speed = 550, range = 550 }
  local fighter = { name = "Fighter", mass = 290, thrust = 46400, speed = 290, turn = 160, radius = 20, armour = 1e9 }
  for i = 1, count do
    world.spawn(fighter, {
      pos = spiral(i, spacing or 100),
      faction = i % 2 == 0 and "guild" or "wreckers",
      ai = "fighter",
      outfits = { gun, gun, gun, gun },
    })
  end
end

---The same battle, begun ten times closer together, so that the hulls start inside one another.
---@param count integer
function benchmarks.packed_battle(count)
  benchmarks.battle(count, 10)
end

---The convex hulls of the heap, in radii about their centres of mass. They have no more corners than Box2D allows.
benchmarks.heap_shapes = {
  { { 0.8, -0.6 }, { 0.8, 0.6 }, { -0.8, 0.6 }, { -0.8, -0.6 } },
  { { 1, 0 }, { 0.5, 0.7 }, { -0.5, 0.7 }, { -1, 0 }, { -0.5, -0.7 }, { 0.5, -0.7 } },
  {
    { 0.9, 0.4 }, { 0.4, 0.9 }, { -0.4, 0.9 }, { -0.9, 0.4 },
    { -0.9, -0.4 }, { -0.4, -0.9 }, { 0.4, -0.9 }, { 0.9, -0.4 },
  },
}
benchmarks.heap_well = { pos = { 0, 0 }, radius = 300, gravity = 20 }

---Convex hulls that hang clear of one another round a well, and have yet to fall. Returns them.
---@param count integer
---@return Ship[]
function benchmarks.falling_hulls(count)
  world.well(benchmarks.heap_well)
  local hulls = {}
  for i = 1, count do
    local radius = 9 + i % 4
    hulls[i] = world.spawn({
      name = "Block", kind = "wreck", mass = radius * radius, radius = radius, armour = 1e9, friction = 0.4,
      shape = benchmarks.heap_shapes[i % 3 + 1],
    }, { pos = spiral(i, 16), heading = i * 37 % 360 - 180 })
  end
  return hulls
end

---Those hulls, once the well has pressed them into a heap.
---@param count integer
function benchmarks.heap(count)
  benchmarks.falling_hulls(count)
  sim.wait(8)
end

---Tugs that each haul a load round in a circle, on a line of 20 nodes.
---@param count integer
function benchmarks.tow_lines(count)
  for i = 1, count do
    local at = spiral(i, 3000)
    local load = world.spawn("barge", { pos = at, disabled = true })
    local tug = world.spawn("dray", { pos = { at[1] + 200, at[2] } })
    world.tether(tug, load, { nodes = 20 })
    tug:control({ thrust = 1, turn = 0.1 })
  end
end

---Tugs that each haul a load on a line of 20 nodes, which runs over two bollards.
---@param count integer
function benchmarks.wrapped_lines(count)
  local bollard = { name = "Bollard", kind = "rock", fixed = true, radius = 20, shape = "disc", friction = 0.1 }
  for i = 1, count do
    local x, y = table.unpack(spiral(i, 3000))
    world.spawn(bollard, { pos = { x, y } })
    world.spawn(bollard, { pos = { x, y + 200 } })
    local load = world.spawn("barge", { pos = { x - 900, y - 20 }, disabled = true })
    local tug = world.spawn("dray", { pos = { x - 100, y + 220 }, heading = 180 })
    world.tether(tug, load, { nodes = 20, via = { { x + 40, y + 240 }, { x + 40, y - 40 } } })
    tug:control({ thrust = 0.5 })
  end
end

---Rocks that drift and knock into one another.
---@param count integer
function benchmarks.rock_field(count)
  for i = 1, count do
    local way = math.random() * 2 * math.pi
    world.spawn("small_rock", { pos = spiral(i, 110), vel = { 30 * math.cos(way), 30 * math.sin(way) } })
  end
end

---Scans and handles every wreck of every field, which is more than a career will remember. Returns how many that was.
---@return integer
function benchmarks.litter()
  local handled = 0
  for _, system in ipairs(world.ids("systems")) do
    local ship = player.ship
    assert(player.teleport(system) and ship:place({ pos = { 0, 60000 } }))
    sim.wait(0.5)
    for _, load in ipairs(ship:nearby({ kind = "wreck", range = 1e5, most = 100 })) do
      load:reveal()
      ship:place({ pos = load.pos + { load.reach + 60, 0 }, vel = { 0, 0 } })
      local line = world.tether(ship, load, { solid = false })
      sim.tick()
      line:cut()
      handled = handled + 1
    end
  end
  assert(player.teleport("haven"))
  return handled
end

---Flies from Haven with loads in tow, until a few seconds before the jump. Arriving makes an autosave.
---@param count integer
local function approach_jump(count)
  player.takeoff()
  for _ = 1, count do
    world.tether(player.ship, world.spawn("small_rock", { near = player.ship }))
  end
  assert(player.engage("verge"))
  game.save("start")
  while world.system ~= "verge" and player.autopilot do
    sim.tick()
  end
  assert(world.system == "verge", player.message)
  local arrival = sim.time
  game.load("start")
  sim.wait(arrival - sim.time - 5)
end

---Ordinary play, through a jump.
---@param count integer
function benchmarks.jump(count)
  game.new()
  approach_jump(count)
end

---The same, in a career that remembers as much as it can.
---@param count integer
function benchmarks.late_jump(count)
  game.new()
  benchmarks.litter()
  approach_jump(count)
end

---Changes a system in a career again and again: its name, and whether it has one more lane and one more port.
---@param count integer
function benchmarks.changes(count)
  for i = 1, count do
    local is_odd = i % 2 == 1
    world.change("tithe", {
      name = "Tithe " .. i,
      links = is_odd and { "verge", "alder" } or { "verge" },
      stations = { tithe_annex = { name = "Annex", pos = { 3000, i }, port = { tags = { "annex " .. i } } } },
    })
  end
end

return benchmarks
