-- Prints the benchmark's heap for heap.cpp: the well, each hull as it starts, and each after every timed second.
local benchmarks = require("benchmarks")

local COUNT = 2000
local UNTIMED, TIMED = 10, 10 -- s

local hulls = benchmarks.falling_hulls(COUNT)
print(benchmarks.heap_well.radius, benchmarks.heap_well.gravity, COUNT)
for i, hull in ipairs(hulls) do
  local shape = benchmarks.heap_shapes[i % #benchmarks.heap_shapes + 1]
  print(hull.pos.x, hull.pos.y, math.rad(hull.heading), hull.mass, #shape)
  for _, corner in ipairs(shape) do
    print(corner[1] * hull.radius, corner[2] * hull.radius)
  end
end
sim.wait(UNTIMED)
for _ = 1, TIMED do
  sim.wait(1)
  for _, hull in ipairs(hulls) do
    print(hull.pos.x, hull.pos.y, math.rad(hull.heading))
  end
end
