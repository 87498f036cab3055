-- Three scripted pilots who work a tow with only a player's controls. Each is a table of functions that `shift` calls
-- on every look: `haul` flies a load that is on the line, and `tame` stops a tumbler.
local pilots = {}

local function key(value, dead_zone) return value > dead_zone and 1 or value < -dead_zone and -1 or 0 end
local clamp = require("loads").within
local shortened = require("chapters").capped
local function off_bow(ship, way) return (way:angle() - ship.heading + 180) % 360 - 180 end

---- The passenger: harpoon, then autopilot.

pilots.passenger = { look = 0.25, gear = {} }

function pilots.passenger.haul(trip)
  if not player.autopilot and not (trip.port and player.engage(trip.port)) then
    player.go_to()
  end
end

pilots.passenger.tame = pilots.passenger.haul

---- The learner: whole key presses toward the HUD's pointer, which it sees 0.3 s late and up to 20 degrees out.

local LEARNER_LOOK, LATENESS, WORST_AIM = 0.1, 0.3, 20

pilots.learner = {
  look = LEARNER_LOOK,
  by_hand = true,
  gear = {
    job_cutting = { "cutting_torch" }, job_tumbler = { "bridle" }, job_extraction = { "bridle" },
    job_barges = { "bridle" }, job_lift = { "clamp_thruster" }, job_stray = { "pod_net", "bridle" },
    job_mooring = { "clamp_thruster" }, job_volatile = { "clamp_thruster" }, job_site = { "bridle" },
  },
}

-- Asks for a change of velocity, as the learner would after its delay.
function pilots.learner.steer(trip, change, winch)
  trip.seen = trip.seen or {}
  table.insert(trip.seen, change)
  if sim.time >= (trip.aim_until or 0) then
    trip.aim_error, trip.aim_until = (2 * math.random() - 1) * WORST_AIM, sim.time + 1
  end
  local late = #trip.seen > LATENESS / LEARNER_LOOK and table.remove(trip.seen, 1) or vec(0, 0)
  local off = off_bow(player.ship, late:rotated(trip.aim_error))
  -- The pointer fades out below this.
  if late:length() < 18 then
    player.ship:control({ winch = winch })
  elseif math.abs(off) > 140 then
    player.ship:control({ thrust = -1, winch = winch })
  else
    player.ship:control({ turn = key(off, 12), thrust = math.abs(off) < 35 and 1 or 0, winch = winch })
  end
end

function pilots.learner.haul(trip)
  local cue, line = player.cue, player.ship.tethers[1]
  local change = cue and cue.change or vec(0, 0)
  -- It does what the objective says: it reels in among the hulks, and eases off while a tank's pressure is high.
  local is_long = (trip.kind == "job_extraction" or trip.kind == "job_site") and line
    and line.length > 110 + trip.load.radius
  trip.easing = (trip.m.pressure or 0) > (trip.easing and 25 or 50)
  -- There is no pointer on autopilot, and a touch of the winch takes over.
  pilots.learner.steer(trip, trip.easing and vec(0, 0) or change, (is_long or player.autopilot) and 1 or 0)
end

function pilots.learner.tame(trip)
  local away = (player.ship.pos - trip.load.pos):unit()
  pilots.learner.steer(trip, away * 60)
end

---- The expert: every thruster, smoothly. It keeps the line taut, runs fast in the open, and gets behind the load to
---- lower it into the berth.

local CRUISE, ARRIVAL = 190, 30 -- m/s
local RESPONSE = 0.25 -- s

pilots.expert = { look = 0.05, by_hand = true, gear = {} }
for kind, gear in pairs(pilots.learner.gear) do
  pilots.expert.gear[kind] = { "clamp_thruster", gear[1] ~= "clamp_thruster" and gear[1] or "bridle" }
end
pilots.expert.usual_gear = { "clamp_thruster", "bridle" }

local function accelerate(ship, wanted, nose, winch)
  local along, most = wanted:rotated(-ship.heading), ship.thrust / ship.mass
  ship:control({
    thrust = along.x / (along.x > 0 and most or most * 0.83), strafe = along.y / (most * 0.67),
    turn = clamp(off_bow(ship, nose) / 12, 1), winch = winch,
  })
end

function pilots.expert.steer(_, change)
  accelerate(player.ship, change / RESPONSE, change)
end

local function rig_of(ship)
  local mass, momentum = ship.mass, ship.vel * ship.mass
  for _, load in ipairs(player.loads) do
    mass, momentum = mass + load.mass, momentum + load.vel * load.mass
  end
  return mass, momentum / mass
end

-- The velocity that the rig should have: the pointer's way, at a speed that it can lose before it must.
local function wanted_velocity(trip, cue, mass, vel)
  local asked = cue.change + vel + world.pull(cue.load.pos, vel)
  local goal = cue.berth and cue.berth.pos or trip.mark or vec(0, 0)
  local gap = cue.load:distance(goal) - (cue.berth and 120 or 260)
  local braking = math.min(0.4 * (player.ship.thrust + 9000) / mass, 9000 / cue.load.mass, 22)
  -- With no thruster on the load, the tug must get behind it to brake.
  if not player.has_outfit("clamp_thruster") then braking = math.min(0.15 * player.ship.thrust / mass, 4) end
  local is_open = asked:length() > 0.9 * world.rules.berths.pace
    and asked:unit():dot((goal - cue.load.pos):unit()) > 0.85
    and not player.ship:nearest({ kind = "structure", range = 600 })
    and not player.ship:nearest({ kind = "rock", range = 420 })
  local most = is_open and #player.loads == 1 and CRUISE or math.min(asked:length() * 1.15, 90)
  local last = #player.loads > 1 and 50 or ARRIVAL
  return asked:unit() * math.min(most, math.sqrt(last ^ 2 + 2 * braking * math.max(gap - 150, 0)))
end

-- When finesse has got it nowhere for a while, it simply follows the pointer for a while.
local function is_stuck(trip, cue)
  local pos = cue.load.pos
  if not trip.was_at or (pos - trip.was_at):length() > 120 then
    trip.was_at, trip.moved_at = pos, sim.time
  elseif sim.time > trip.moved_at + 8 then
    trip.plain_until, trip.moved_at = sim.time + 15, sim.time
  end
  return sim.time < (trip.plain_until or 0)
end

-- A load that lies this long against a berth's arm is jammed, and is better dropped and taken from another side.
local function is_jammed(trip, cue)
  local load = cue.load
  if not (cue.berth and load:distance(cue.berth.pos) < 400) or load:distance(trip.jammed_at or { 1e9, 0 }) > 40 then
    trip.jammed_at, trip.jammed_since = load.pos, sim.time
  end
  return sim.time > trip.jammed_since + 20
end

function pilots.expert.haul(trip)
  local ship, cue = player.ship, player.cue
  local line = ship.tethers[1]
  if not (cue and line) then
    ship:control({})
    return
  end
  if is_jammed(trip, cue) then
    trip.jammed_at, trip.fired_at = nil, sim.time + 4
    return ship:let_go() and player.go_to(cue.load)
  end
  if is_stuck(trip, cue) then
    pilots.expert.steer(trip, shortened(cue.change, 25))
    return
  end
  local load = line.b or cue.load
  local mass, vel = rig_of(ship)
  local wanted = wanted_velocity(trip, cue, mass, vel)
  local pull = shortened((wanted - vel) / 1.2, trip.gentle or 40) - world.pull(load.pos, vel)
  local out = (ship.pos - load.pos):unit()
  local is_taut = line.tension > 50
  -- The tug moves only gently against its load, so that the line never comes taut with a jerk.
  local relative = shortened(pull * (mass / ship.mass * RESPONSE) + (ship.vel - load.vel) * 0.8, is_taut and 60 or 32)
  -- It does not close on the load faster than it could stop.
  local closing = math.max(ship:distance(load) - load.reach - ship.radius - 25, -10) / 1.5
  local blocked, side = math.max(-relative:dot(out) - closing, 0), out:rotated(90)
  relative = relative + out * blocked
  if out:dot(wanted:unit()) < 0 and pull:dot(wanted) > 0 then
    relative = relative + side * (side:dot(wanted) >= 0 and blocked or -blocked)
  end
  local push = (load.vel + relative - ship.vel) / RESPONSE - world.pull(ship.pos, vel)
  accelerate(ship, push, pull:length() > 4 and pull or wanted, line.length > 170 + load.radius and 0.6 or 0)
end

function pilots.expert.tame(trip)
  local ship, load = player.ship, trip.load
  local away = (ship.pos - load.pos):unit()
  local effort = 0.3 * ship.thrust / ship.mass
  accelerate(ship, away * effort - (ship.vel - load.vel) * 0.8, away)
end

return pilots
