-- A scripted learner flies the five courses that teach a trick. It has only the player's keys, does what each hint
-- says, and otherwise follows the HUD's pointer late and roughly. It must finish every course.
local function minus(a, b) return { x = a.x - b.x, y = a.y - b.y } end
local function size(a) return math.sqrt(a.x ^ 2 + a.y ^ 2) end
local function key(value, dead_zone) return value > dead_zone and 1 or value < -dead_zone and -1 or 0 end

local REACTION_TIME = 0.15

local function bearing(ship, way)
  return (math.deg(math.atan(way.y, way.x)) - ship.heading + 180) % 360 - 180
end

local function thrust_along(ship, way)
  if size(way) < 15 then
    return {}
  end
  local off = bearing(ship, way) + (math.random() - 0.5) * 20
  return { turn = key(off, 12), thrust = math.abs(off) < 40 and 1 or 0 }
end

local function fly_toward(ship, point, speed)
  local way = minus(point, ship.pos)
  return thrust_along(ship, minus({ x = way.x / size(way) * speed, y = way.y / size(way) * speed }, ship.vel))
end

local function hook(ship, course)
  if #ship.tethers == 0 then
    ship:harpoon(course.load)
  end
end

-- Each is flown until it returns nothing, and the pointer is followed from then on.
local OPENINGS = {
  yard_gap = function(ship, course)
    hook(ship, course)
    if course.passed < #course.gates then
      local controls = thrust_along(ship, course.cue)
      controls.winch = 1
      return controls
    end
  end,
  yard_bollard = function(ship, course)
    hook(ship, course)
    if course.tasks > 0 then
      local controls = fly_toward(ship, ship.pos.y < 90 and { x = 125, y = 140 } or { x = -400, y = 180 }, 70)
      controls.winch = -1
      return controls
    end
  end,
  yard_tumbler = function(ship, course)
    hook(ship, course)
    if course.tasks > 0 then
      return math.abs(course.load.spin) > 10 and thrust_along(ship, minus(ship.pos, course.load.pos)) or {}
    end
  end,
  yard_well = function(ship, course)
    hook(ship, course)
    if #ship.tethers == 0 then
      return { thrust = key(-50 - ship.vel.y, 8) }
    end
  end,
  yard_cut = function(ship, course)
    if course.tasks > 0 then
      local off = bearing(ship, minus({ x = 43, y = 0 }, ship.pos))
      ship:control({ turn = key(off, 1) })
      sim.wait(math.min(math.abs(off) / 120, REACTION_TIME) + sim.dt)
      return { fire = math.abs(off) < 4 }
    end
  end,
}

local function fly(id)
  player.begin_course(id)
  local ship, give_up = player.ship, sim.time + 180
  while not player.course.finished do
    local course = player.course
    assert(ship.alive and course.load.alive, id .. " ended in a wreck")
    assert(sim.time < give_up, id .. " was not finished")
    local controls = OPENINGS[id](ship, course)
    if not controls then
      if course.passed == #course.gates and size(minus(course.bay, course.load.pos)) < 170 then
        ship:let_go()
      else
        hook(ship, course)
      end
      controls = thrust_along(ship, course.cue)
    end
    ship:control(controls)
    sim.wait(REACTION_TIME)
  end
  assert(player.course.tasks == 0)
  return player.course.time
end

for _, id in ipairs({ "yard_gap", "yard_bollard", "yard_tumbler", "yard_well", "yard_cut" }) do
  print(("%s %.1f s"):format(id, fly(id)))
end
print("courses: ok")
