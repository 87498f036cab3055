-- Has one of the pilots in `tug_pilots.lua` work one tow from port to port, and counts the time at the keyboard.
local autoplay = require("autoplay")

local shift = {}

local TIME_IN_PORT = 30 -- s
local PATIENCE = 400 -- s, for a tow that has no clock
local HEAVIEST = 1500 -- t. A first tug is not given more.
local CREW_TURNS_IN = 7 -- s that skippers take to get behind a load

shift.KINDS = {
  "salvage", "job_stray", "job_rescue", "job_ore_haul", "job_volatile", "job_salvage_race", "job_mooring",
  "job_extraction", "job_tumbler", "job_cutting", "job_lift", "job_barges",
}

local function find(list, suits)
  for _, item in ipairs(list) do
    if suits(item) then return item end
  end
end

local function yards()
  local found = {}
  for _, id in ipairs(world.ids("ports")) do
    local port = world.port(id)
    found[#found + 1] = port.berths[1] and not port.closed and id or nil
  end
  return found
end

local function mass_of(offer) return offer.m.hull and offer.m.hull.mass or 0 end

-- Free salvage is what lies in open water. A site is work of its own.
local function is_in_site(wreck)
  return find(world.sites, function(site) return wreck:distance(site.pos) < site.radius end)
end

local function best_wreck()
  local best, most = nil, 0
  assert(player.takeoff())
  sim.wait(0.5)
  for _, wreck in ipairs(player.ship:nearby({ kind = "wreck", range = 6000, most = 40 })) do
    local worth = world.appraise(wreck).worth
    if wreck.mass < 500 and #wreck.tethers == 0 and not is_in_site(wreck) and worth > most then
      best, most = wreck, worth
    end
  end
  assert(player.teleport(shift.yard))
  return best
end

-- Goes from yard to yard until one has work of this kind. Returns the offer, or for "salvage" the wreck.
function shift.find_work(kind)
  local ports = yards()
  for _ = 1, 200 do
    shift.yard = ports[math.random(#ports)]
    assert(player.teleport(shift.yard))
    local work = kind == "salvage" and best_wreck() or find(player.offers, function(offer)
      return offer.id == kind and not offer.refusal and mass_of(offer) <= HEAVIEST
    end)
    if work then return work end
  end
  error("no yard offers " .. kind)
end

local function use(id)
  local active = find(player.ship.actives, function(one) return one.id == id end)
  if active and active.ready and not active.on then player.ship:activate(id) end
end

local function fly_by_hand_to(pilot, trip, pos, vel, speed)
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
  fly_by_hand_to(pilot, trip, goal, vec(0, 0), 90)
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

local function fetch(pilot, trip, load)
  local ship = player.ship
  if not autoplay.fly_in(load.system) then
    return
  end
  -- A harpoon that has bitten something fixed is no use.
  if ship.tethers[1] and ship.tethers[1].b.fixed then ship:let_go() end
  local core = trip.kind == "job_lift" and trip.m.pos or core_under(load)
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
    trip.fired_at = ship:harpoon(load) and sim.time or trip.fired_at
  end
end

local function cut(pilot, trip)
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
  fly_by_hand_to(pilot, trip, goal, hulk.vel, 60)
  if ship:distance(seam) < 125 then use("cutting_torch") end
end

-- While the thruster is on the load keeps pace, so it must be off for the tug to get round to the front.
local function work_thruster(trip)
  local cue, ship = player.cue, player.ship
  if not cue then return end
  local lead = (ship.pos - trip.load.pos):unit():dot((cue.change + trip.load.vel):unit())
  if lead > 0.7 then
    use("clamp_thruster")
  elseif lead < -0.1 and find(ship.actives, function(one) return one.id == "clamp_thruster" and one.on end) then
    ship:deactivate("clamp_thruster")
  end
end

local function haul(pilot, trip)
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
local function command_crew(trip)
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

local function work(pilot, trip, mission)
  local stage = mission and mission.stage_id
  trip.m = mission and mission.m or {}
  trip.port, trip.mark = stage ~= "roads" and trip.m.port or not mission and shift.yard or nil, trip.m.mark
  trip.load = player.loads[1] or mission and (mission.goal.ships[1] or trip.m.load) or trip.load
  trip.gentle = trip.kind == "job_volatile" and 22 or nil
  if stage == "cut" then
    cut(pilot, trip)
  elseif stage == "find" and not trip.m.load then
    return autoplay.fly_in(trip.m.system) and (player.autopilot or player.go_to())
  elseif stage == "visit" then
    autoplay.head_for(mission.goal.system)
  elseif #player.loads == 0 then
    fetch(pilot, trip, trip.load)
  elseif player.port then
    player.takeoff()
  elseif stage == "tame" then
    pilot.tame(trip)
  else
    if trip.kind == "job_stray" and (trip.m.count or 1) > #player.loads then use("pod_net") end
    command_crew(trip)
    haul(pilot, trip)
  end
end

local function compression()
  return not player.autopilot and 1 or player.ship.arriving and 2 or 4
end

local function refit()
  player.refuel()
  player.repair()
end

shift.compression = compression

-- Works an offer, or with no `job` a mission that is under way. `shift.buys_gear` withholds the gear that the pilot is
-- otherwise lent, and `shift.flies_home` leaves it where the tow ended.
-- Returns whether the tow was finished, the credits that it made net of fuel and repairs, the seconds at the keyboard,
-- those of them with a load on the line by hand, and the marks.
function shift.play(pilot, kind, job, watch)
  for _, id in ipairs(not shift.buys_gear and (pilot.gear[kind] or pilot.usual_gear) or {}) do
    assert(player.give_outfit(id))
  end
  local trip = { kind = kind, load = kind == "salvage" and job or nil }
  local result = { seconds = TIME_IN_PORT, by_hand = 0 }
  local home = player.port
  local credits, done, give_up = player.credits, player.times_done(kind), sim.time + PATIENCE
  assert(kind == "salvage" or not job or player.accept(job))
  result.allowed, result.began = player.time_left, sim.time
  local was_landed = true
  while sim.time < give_up and player.ship.alive do
    local mission = autoplay.find(kind)
    if kind == "salvage" and (not job.alive or #player.towed > 0) or kind ~= "salvage" and not mission then break end
    assert(not (mission and mission.fault), mission and mission.fault)
    result.seconds = result.seconds + (player.port and not was_landed and TIME_IN_PORT or 0)
    was_landed = player.port ~= nil
    work(pilot, trip, mission)
    if watch then watch(trip, mission) end
    local rate, is_hauling = compression(), not player.autopilot and #player.loads > 0
    sim.wait(pilot.look)
    result.seconds = result.seconds + pilot.look / rate
    result.by_hand = result.by_hand + (is_hauling and pilot.look or 0)
  end
  result.why, result.took = player.message, sim.time - result.began
  result.finished = kind == "salvage" and player.towed[1] == job and player.sell_salvage(job)
    or player.times_done(kind) > done
  if watch then watch(trip) end
  if player.ship.alive and not shift.flies_home and (player.port or player.teleport(shift.yard or home)) then
    refit()
  end
  result.credits, result.receipt = player.credits - credits, result.finished and player.receipt or nil
  return result
end

return shift
