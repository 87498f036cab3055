-- Two scripted pilots fly the practice yard with nothing but the player's keys, each either down or up.
-- The newcomer must finish, and the expert must take at most half as long.
local function minus(a, b) return { x = a.x - b.x, y = a.y - b.y } end
local function plus(a, b, times) return { x = a.x + b.x * times, y = a.y + b.y * times } end
local function size(a) return math.sqrt(a.x ^ 2 + a.y ^ 2) end
local function sized(a, length) return plus({ x = 0, y = 0 }, a, length / math.max(size(a), 1e-9)) end
local function key(value, dead_zone) return value > dead_zone and 1 or value < -dead_zone and -1 or 0 end

local function bearing(ship, way)
  return (math.deg(math.atan(way.y, way.x)) - ship.heading + 180) % 360 - 180
end

local function goal_of(course, ahead)
  return course.gates[course.passed + 1 + ahead] or course.bay
end

-- Does what the HUD says, late and up to 20 degrees out. Never strafes, brakes or winches.
local function newcomer(ship, course)
  if size(course.cue) < 22 then
    return {}
  end
  local off = bearing(ship, course.cue) + (math.random() - 0.5) * 40
  return { turn = key(off, 22), thrust = math.abs(off) < 45 and 1 or 0 }
end

-- Hauls in short, damps the swing, uses every thruster, and starts each turn before the gate.
local function expert(ship, course)
  local load, goal = course.load, goal_of(course, 0)
  local way = minus(goal, load.pos)
  local onward = sized(minus(goal_of(course, 1), goal), 1)
  local pace = course.passed < #course.gates and 200 or 160 -- The bay's field cannot stop more.
  local wanted = sized(plus(way, onward, size(way) < 275 and 120 or -0.06 * size(way)), pace)
  local off = math.rad(bearing(ship, plus(minus(wanted, load.vel), minus(ship.vel, load.vel), -0.62)))
  return { turn = key(off, 0.05), thrust = key(math.cos(off), 0.3), strafe = key(math.sin(off), 0.2), winch = 1 }
end

local function fly(pilot, reaction_time)
  player.begin_course("practice_yard")
  local ship = player.ship
  while not player.course.finished do
    local course = player.course
    assert(ship.alive and course.load.alive, "the run ended in a wreck")
    assert(course.time < 240, "the run did not finish")
    local in_bay = course.passed == #course.gates and size(minus(course.bay, course.load.pos)) < 170
    if in_bay then
      ship:let_go()
    elseif #ship.tethers == 0 then
      ship:harpoon(course.load)
    end
    ship:control(pilot(ship, course))
    sim.wait(reaction_time)
  end
  return player.course.time
end

local slow, fast = fly(newcomer, 0.3), fly(expert, 0.05)
print(("newcomer %.1f s, expert %.1f s"):format(slow, fast))
assert(fast <= slow / 2, "skill must be worth a factor of two")
print("yard: ok")
