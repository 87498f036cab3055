-- The parts of a tow, as one of the pilots in `tug_pilots.lua` does them. Each is called on every look.
local autoplay = require("autoplay")

local hands = {}

local CREW_TURNS_IN = 7 -- s that skippers take to get behind a load

function hands.find(list, suits)
  for _, item in ipairs(list) do
    if suits(item) then return item end
  end
end

function hands.use(id)
  local active = hands.find(player.ship.actives, function(one) return one.id == id end)
  if active and active.ready and not active.on then player.ship:activate(id) end
end

function hands.fly_to(pilot, trip, pos, vel, speed)
  local way = pos - player.ship.pos
  local wanted = vel + way:unit() * math.min(speed, way:length() / 2)
  pilot.steer(trip, wanted - player.ship.vel - world.pull(player.ship.pos))
end

-- Goes round the core of a well until the load is below, and then down.
local function descend(pilot, trip, load, core)
  local ship = player.ship
  local up, out = (load.pos - core):unit(), (ship.pos - core):unit()
  local round = (up:angle() - out:angle() + 180) % 360 - 180
  local height = load:distance(core) + math.max(170, load.radius + 130)
  local goal = math.abs(round) > 25 and core + out:rotated(round > 0 and 30 or -30) * math.max(750, height + 150)
    or core + up * height
  hands.fly_to(pilot, trip, goal, vec(0, 0), 90)
end

-- The middle of the well that a load is lying in, if it is in one.
local function core_under(load)
  for _, kind in ipairs(world.pull(load.pos):length() > 5 and { "structure", "rock" } or {}) do
    for _, near in ipairs(load:nearby({ kind = kind, range = 900 })) do
      local inward = (near.pos - load.pos):unit()
      local function pulls_from(side) return world.pull(near.pos - inward * 300 * side):dot(inward) * side > 4 end
      if near.fixed and pulls_from(1) and pulls_from(-1) then return near.pos end
    end
  end
end

-- After three shots that have not held, something is in the way, such as a berth's arm. Returns whether it is on its
-- way to try from the far side.
local function go_round(trip, load)
  if (trip.shots or 0) >= 3 and sim.time > (trip.fired_at or 0) + 1 then
    trip.shots = 0
    local side = (player.ship.pos - load.pos):unit():rotated(150)
    trip.round_by = player.go_to(load.pos + side * (load.reach + 140)) and sim.time + 40 or nil
  end
  trip.round_by = player.autopilot and trip.round_by or nil
  return sim.time < (trip.round_by or 0)
end

function hands.fetch(pilot, trip, load)
  local ship = player.ship
  if not autoplay.fly_in(load.system) then
    return
  end
  -- A harpoon that has bitten something fixed is no use.
  if ship.tethers[1] and ship.tethers[1].b.fixed then ship:let_go() end
  local core = trip.kind == "job_lift" and trip.m.pos or core_under(load)
  if pilot.by_hand and not core and go_round(trip, load) then return end
  if core and pilot.by_hand and ship:distance(core) < 2100 then
    descend(pilot, trip, load, core)
  elseif not player.autopilot and sim.time > (trip.fired_at or 0) + 0.6 then
    player.go_to(load)
  end
  local is_ready = ship:distance(load) < load.radius + 230 and (ship.vel - load.vel):length() < 30
  if (is_ready or core and ship:distance(load) < math.max(290, load.radius + 220)) and #ship.tethers == 0
    -- A tug with several harpoons must wait to see whether the last one bit.
    and sim.time > (trip.fired_at or 0) + 1
  then
    if ship:harpoon(load) then trip.fired_at, trip.shots = sim.time, (trip.shots or 0) + 1 end
  end
end

function hands.cut(pilot, trip)
  local ship, hulk, seam = player.ship, trip.m.hulk, trip.m.mark
  if not pilot.by_hand or ship:distance(hulk) > hulk.reach + 190 and not trip.is_near then
    return player.autopilot or player.go_to(hulk)
  end
  -- It keeps outside the wreck's swing until it is abreast of the seam.
  trip.is_near = true
  local out, up = (ship.pos - hulk.pos):unit(), (seam - hulk.pos):unit()
  local round = (up:angle() - out:angle() + 180) % 360 - 180
  local side = up:rotated(round > 0 and -90 or 90)
  local goal = math.abs(round) > 60 and hulk.pos + out:rotated(round > 0 and 35 or -35) * (hulk.reach + 90)
    or seam + side * 100
  hands.fly_to(pilot, trip, goal, hulk.vel, 60)
  if ship:distance(seam) < 125 then hands.use("cutting_torch") end
end

-- While the thruster is on the load keeps pace, so it must be off for the tug to get round to the front.
local function work_thruster(trip)
  local cue, ship = player.cue, player.ship
  if not cue then return end
  local lead = (ship.pos - trip.load.pos):unit():dot((cue.change + trip.load.vel):unit())
  if lead > 0.7 then
    hands.use("clamp_thruster")
  elseif lead < -0.1 and hands.find(ship.actives, function(one) return one.id == "clamp_thruster" and one.on end) then
    ship:deactivate("clamp_thruster")
  end
end

function hands.haul(pilot, trip)
  trip.shots = 0
  local is_there = not trip.port or world.port(trip.port).system == world.system
  if not pilot.by_hand then
    pilot.haul(trip)
  elseif not is_there and not player.cue or player.ship.arriving then
    autoplay.head_for(trip.port)
  else
    work_thruster(trip)
    pilot.haul(trip)
  end
end

-- The skippers pull until the load needs most of their strength to stop on its mark, and then they brake. They let go
-- short of a berth, and are not troubled with what one tug can manage.
function hands.command_crew(trip)
  local load, crew, thrust = trip.load, {}, 0
  for _, skipper in ipairs(trip.m.pull and player.crew_load and player.skippers or {}) do
    crew[#crew + 1], thrust = skipper.ship, thrust + (skipper.ship and skipper.ship.thrust or 0)
  end
  if #crew == 0 or trip.m.pull <= player.ship.thrust then return end
  local speed, gap = load.vel:length(), load:distance(trip.mark or world.port(trip.port).berths[1].pos)
  local room = speed * CREW_TURNS_IN + (speed ^ 2 - 30 ^ 2) * load.mass / (1.4 * thrust)
  local duty = crew[1].duty
  if not trip.mark and (gap < 1400 or trip.has_dismissed) then
    trip.has_dismissed = trip.has_dismissed or player.order_crew("let_go")
    return
  end
  local order = trip.mark and speed > (duty == "brake" and 32 or 44) and gap - 250 < room and "brake" or "pull"
  if duty ~= order then player.order_crew(order) end
end

return hands
