-- Has one of the pilots in `tug_pilots.lua` work one tow from port to port, and counts the time at the keyboard.
local autoplay, hands = require("autoplay"), require("hands")

local shift = {}

local TIME_IN_PORT = 30 -- s
local PATIENCE = 400 -- s, for a tow that has no clock
local HEAVIEST = 1500 -- t. A first tug is not given more.

shift.KINDS = {
  "salvage", "job_stray", "job_rescue", "job_ore_haul", "job_volatile", "job_salvage_race", "job_mooring",
  "job_extraction", "job_tumbler", "job_cutting", "job_lift", "job_barges",
}

function shift.yards()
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
  return hands.find(world.sites, function(site) return wreck:distance(site.pos) < site.radius end)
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

-- Goes to a yard, and returns its offer of this kind, or for "salvage" a wreck.
function shift.work_at(yard, kind)
  shift.yard = yard
  assert(player.teleport(yard))
  return kind == "salvage" and best_wreck() or hands.find(player.offers, function(offer)
    return offer.id == kind and not offer.refusal and mass_of(offer) <= HEAVIEST
  end)
end

-- Goes from yard to yard until one has work of this kind.
function shift.find_work(kind)
  local ports = shift.yards()
  for _ = 1, 200 do
    local work = shift.work_at(ports[math.random(#ports)], kind)
    if work then return work end
  end
  error("no yard offers " .. kind)
end

local function work(pilot, trip, mission)
  local stage = mission and mission.stage_id
  trip.m = mission and mission.m or {}
  trip.port, trip.mark = stage ~= "roads" and trip.m.port or not mission and shift.yard or nil, trip.m.mark
  trip.load = player.loads[1] or mission and (mission.goal.ships[1] or trip.m.load) or trip.load
  trip.gentle = trip.kind == "job_volatile" and 22 or nil
  if stage == "cut" then
    hands.cut(pilot, trip)
  elseif stage == "find" and not trip.m.load then
    return autoplay.fly_in(trip.m.system) and (player.autopilot or player.go_to())
  elseif stage == "visit" then
    autoplay.head_for(mission.goal.system)
  elseif #player.loads == 0 then
    hands.fetch(pilot, trip, trip.load)
  elseif player.port then
    player.takeoff()
  elseif stage == "tame" then
    pilot.tame(trip)
  else
    if trip.kind == "job_stray" and (trip.m.count or 1) > #player.loads then hands.use("pod_net") end
    hands.command_crew(trip)
    hands.haul(pilot, trip)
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
