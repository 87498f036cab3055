-- Wells and currents against their closed forms. It must pass at 30, 60 and 240 ticks a second.
local function expect(what, got, wanted, tolerance)
  assert(math.abs(got - wanted) <= tolerance, ("%s is %.9f, and not %.9f to %g"):format(what, got, wanted, tolerance))
end

local function length(v) return math.sqrt(v.x ^ 2 + v.y ^ 2) end

local MASS = 100
local PROBE = { name = "Probe", mass = MASS, thrust = 1e4, speed = 100, turn = 90, radius = 1 }
local function probe(pos, vel, options)
  options = options or {}
  return world.spawn(PROBE, { pos = pos, vel = vel, assist = options.assist or "off", integrator = options.integrator })
end

local RADIUS, GRAVITY = 500, 100
local MU = GRAVITY * RADIUS ^ 2
local planet = world.well({ pos = { 0, 0 }, radius = RADIUS, gravity = GRAVITY })

do -- Kepler's third law gives the axis for a period of a minute. The ellipse has an eccentricity of a half.
  local axis = (MU * (60 / (2 * math.pi)) ^ 2) ^ (1 / 3)
  local ship = probe({ axis / 2, 0 }, { 0, math.sqrt(3 * MU / axis) })
  sim.wait(30)
  expect("the apoapsis", ship.pos.x, -1.5 * axis, 1e-3)
  sim.wait(30)
  expect("x after one orbit", ship.pos.x, axis / 2, 1e-3)
  expect("y after one orbit", ship.pos.y, 0, 1e-3)
  world.remove(ship)
end

do -- Semi-implicit Euler is symplectic, so twenty orbits neither gain nor lose energy.
  local ship = probe({ 1000, 0 }, { 0, math.sqrt(MU / 1000) }, { integrator = "euler" })
  sim.wait(800)
  local energy = -MU / 2000
  expect("the orbit's energy", length(ship.vel) ^ 2 / 2 - MU / length(ship.pos), energy, -1e-3 * energy)
  world.remove(ship)
end

do -- Below the surface the pull is a spring's.
  local ship = probe({ 300, 0 })
  sim.wait(10)
  expect("the oscillation", ship.pos.x, 300 * math.cos(10 * math.sqrt(GRAVITY / RADIUS)), 1e-3)
  world.remove(ship)
end

do -- A line that points at the planet carries the difference between gravity and the orbit's acceleration.
  local low, high = 1900, 2100
  local rate = math.sqrt(MU * (1 / low ^ 2 + 1 / high ^ 2) / (low + high))
  local a, b = probe({ low, 0 }, { 0, rate * low }), probe({ high, 0 }, { 0, rate * high })
  local line = world.tether(a, b, { mass = 0.01 })
  sim.wait(20)
  local tide = MASS * (MU / low ^ 2 - rate ^ 2 * low)
  expect("the tidal tension", line.tension, tide, 0.02 * tide)
  world.remove(a)
  world.remove(b)
end
planet:remove()

do -- The stabilizers resist a fall as they do thrust, so it settles at vmax + g / k.
  local uniform = world.well({ pos = { 1e9, 0 }, radius = 1e9, gravity = 30 })
  local ship = probe({ -1, 0 }, nil, { assist = "stabilized" })
  sim.wait(15)
  expect("the terminal speed", ship.vel.x, 110, 1e-3)
  world.remove(ship)
  uniform:remove()
end

do -- In a current the difference in velocity dies away exponentially. Outside it nothing happens at all.
  world.current({ pos = { 0, 0 }, radius = 5000, vel = { 0, 80 }, drag = 0.25 })
  local inside, outside = probe({ 0, 0 }), probe({ 6000, 0 })
  sim.wait(8)
  expect("the speed in the current", inside.vel.y, 80 * (1 - math.exp(-2)), 1e-4)
  expect("the drift in the current", inside.pos.y, 80 * (8 - 4 * (1 - math.exp(-2))), 1e-3)
  expect("the speed outside the current", outside.vel.y, 0, 0)
end

print("forces: ok")
