-- The lost ships of the Hearth, the Foundries and the Long Market. Each puzzle is flown with only a harpoon and a
-- winch. The Dray and the Capstan switch on a clamp-on thruster for the tow to port.
local autoplay = require("autoplay")

local STILL = vec(0, 0)

local clamp = require("loads").within
local wrapped = require("chapters").signed

-- Thrusts for an acceleration, and works the winch toward a length.
local function accelerate(wanted, length)
  local ship = player.ship
  local along, most, line = wanted:rotated(-ship.heading), ship.thrust / ship.mass, ship.tethers[1]
  ship:control({
    thrust = along.x / (along.x > 0 and most or most * 0.75), strafe = along.y / (most * 0.55),
    turn = wanted:length() > 6 and clamp(along:angle() / 12, 1) or 0,
    winch = line and length and clamp((line.length - length) / 20, 1) or player.autopilot and 0.1 or 0,
  })
end

local function fly(pos, speed, length, vel)
  local ship = player.ship
  local way = pos - ship.pos
  local wanted = (vel or STILL) + way:unit() * math.min(speed, way:length() / 1.2)
  accelerate((wanted - ship.vel) * 4 - world.pull(ship.pos, ship.vel), length)
  return way:length() < 55
end

-- Flies through points that are given from `m.pos`. Returns true once it has been to the last.
local function follow(trip, key, points, speed, length)
  local place = trip[key] or 1
  if place <= #points and fly(trip.m.pos + points[place], speed, length) then trip[key] = place + 1 end
  return place > #points
end

-- Goes round the puzzle, at a distance, to a bearing. Returns true once it has been there.
local function go_round(trip, bearing, radius)
  if trip.is_round then return true end
  local now = (player.ship.pos - trip.m.pos):angle()
  local off = wrapped(bearing - now)
  trip.is_round = fly(trip.m.pos + vec(radius, 0):rotated(now + clamp(off, 20)), 150) and math.abs(off) < 10
  return false
end

-- Harpoons a load once the tug is near it and has matched it. Returns whether the line is on.
local function grab(trip, load, from, vel)
  local ship = player.ship
  if autoplay.has_in_tow(load) then return true end
  if ship.tethers[1] then ship:let_go() end
  fly(from, 90, nil, vel or load.vel)
  if ship:distance(from) < 70 and (ship.vel - load.vel):length() < 45 and sim.time > (trip.fired_at or 0) + 1 then
    trip.fired_at = ship:harpoon(load) and sim.time or nil
  end
  return false
end

-- Gets round to the side of the load that `force` points to, and keeps that many kN on the line.
local function pull(trip, load, force, length)
  local ship, line = player.ship, player.ship.tethers[1]
  local passed = sim.time - (trip.felt_at or 0)
  local felt = passed > 0 and passed < 0.5 and (load.vel - trip.vel) / passed or STILL
  trip.felt_at, trip.vel, trip.accel = sim.time, load.vel, (trip.accel or STILL) * 0.7 + felt * 0.3
  local out, relative = (ship.pos - load.pos):unit(), ship.vel - load.vel
  local off, side = wrapped(force:angle() - out:angle()), out:rotated(90)
  local tension = math.min(force:length(), ship.thrust) * math.max(math.cos(math.rad(off)), 0)
  local outward = line.tension > 50 and tension / ship.mass - relative:dot(out) * 1.5
    or (math.min(5 + tension / 200, 30) - relative:dot(out)) * 3
  local round = (clamp(math.rad(off) * ship:distance(load), 70) - relative:dot(side)) * 2
  accelerate(trip.accel + out * outward + side * round - world.pull(ship.pos, ship.vel), length)
end

-- Pulls so as to give a load a velocity.
local function urge(trip, load, vel, length)
  pull(trip, load, ((vel - load.vel) * 0.6 - world.pull(load.pos, load.vel)) * load.mass, length)
end

-- Makes the driver for a load that is led out of a walled place by the way that the tug went in.
local function in_and_out(way)
  return function(mission, trip)
    local m = mission.m
    if go_round(trip, way.bearing, way.radius) and follow(trip, "inward", way.inward, 90)
      and grab(trip, m.wreck, m.pos + way.inward[#way.inward], STILL)
    then
      trip.is_short = trip.is_short or player.ship.tethers[1].length < way.length + 15
      if not trip.is_short then return fly(m.pos + way.inward[#way.inward], 30, way.length) end
      if follow(trip, "outward", way.outward, way.speed, way.length) then accelerate(player.ship.vel * -2) end
    end
  end
end

local DOCK = {
  bearing = 20, radius = 950, length = 55, speed = 42,
  inward = { { 600, 300 }, { -370, 310 }, { -370, 0 }, { 370, 0 }, { 370, -300 }, { -80, -300 } },
  outward = {
    { 300, -330 }, { 400, -150 }, { 310, 20 }, { -300, -30 }, { -400, 150 }, { -310, 320 }, { 950, 300 },
  },
}
local RACES = {
  bearing = -8, radius = 1400, length = 55, speed = 55,
  inward = { { 780, -150 }, { 420, 150 }, { 280, 150 }, { -80, -150 }, { -250, -150 }, { -590, 0 } },
  outward = { { -270, -230 }, { -20, -170 }, { 230, 230 }, { 480, 170 }, { 730, -230 }, { 1300, -170 } },
}
local PEN = {
  bearing = 52, radius = 1000, length = 70, speed = 32,
  inward = { { 550, 420 }, { 540, 100 }, { 330, -150 } },
  outward = { { 640, -150 }, { 610, 100 }, { 580, 500 }, { 560, 1100 } },
}

-- Each leg waits at `from` until a gap will be ahead in `lead` seconds, and then runs to `to`. Both are radii.
local LEGS = {
  { from = 1000, to = 600, rate = -3, lead = 2.6 }, { from = 600, to = 210, rate = 5, lead = 3 },
  { from = 260, to = 690, rate = 5, lead = 3.6, towing = true },
  { from = 690, to = 1300, rate = -3, lead = 3.6, towing = true },
}

local function carousel(mission, trip)
  local m = mission.m
  trip.way, trip.leg = trip.way or (player.ship.pos - m.pos):unit(), trip.leg or 1
  local leg = LEGS[trip.leg]
  local from, length = m.pos + trip.way * leg.from, leg.towing and 50 or nil
  if leg.towing and not grab(trip, m.wreck, from, STILL) then return end
  if not trip.is_running then
    local off = (leg.rate * (m.clock + leg.lead) - trip.way:angle() + 90) % 180 - 90
    trip.is_running = fly(from, 90, length) and math.abs(off) < 2
      and (not leg.towing or player.ship.tethers[1].length < 70)
  elseif fly(m.pos + trip.way * leg.to, leg.towing and 75 or 90, length) and trip.leg < #LEGS then
    trip.leg, trip.is_running = trip.leg + 1, false
  end
end

local function catch_in_orbit(m, trip)
  local ship, her = player.ship, m.wreck.pos - m.pos
  local now = (ship.pos - m.pos):angle()
  local off = wrapped(her:angle() + 20 - now)
  if math.abs(off) < 25 and ship:distance(m.pos) < 720 or autoplay.has_in_tow(m.wreck) then
    return grab(trip, m.wreck, m.pos + her:rotated(20) * 1.05, m.wreck.vel:rotated(20))
  end
  fly(m.pos + vec(640, 0):rotated(now), 90, nil, vec(0, 70):rotated(now))
  return false
end

local function orbit(mission, trip)
  local m = mission.m
  if not catch_in_orbit(m, trip) then return end
  -- She comes out most of a half turn on from where the pull begins.
  local home = world.port("pledge").berths[1].pos - m.pos
  trip.is_due = trip.is_due or math.abs(wrapped((m.wreck.pos - m.pos):angle() + 160 - home:angle())) < 12
  local is_slow = m.wreck.vel:length() < 70 or m.wreck:distance(m.pos) < 700
  pull(trip, m.wreck, m.wreck.vel:unit() * (trip.is_due and is_slow and 9000 or 100), 150)
end

local function swing(mission, trip)
  local m = mission.m
  if go_round(trip, 10, 900) and grab(trip, m.wreck, m.wreck.pos + { 250, 20 }) then
    local east = (m.wreck.pos - m.hook.pos):unit():rotated(90)
    pull(trip, m.wreck, east * (m.wreck.vel:dot(east) > -2 and 33000 or 100), 160)
  end
end

local function unwind(mission, trip)
  local m, ship = mission.m, player.ship
  local her, now = (m.wreck.pos - m.pos):angle(), (ship.pos - m.pos):angle()
  if not autoplay.has_in_tow(m.wreck) and not go_round(trip, her, 480) then return end
  if grab(trip, m.wreck, m.pos + vec(440, 0):rotated(her)) then
    local is_ahead = wrapped(now - her) * -m.way > 10
    local radius = is_ahead and 270 or m.wreck:distance(m.pos) + 150
    fly(m.pos + vec(radius, 0):rotated(now - m.way * 25), 65, 90)
  end
end

local function steady(force)
  return function(mission, trip)
    local m = mission.m
    if grab(trip, m.wreck, m.wreck.pos + { 0, -200 }) then
      local aim = (m.mark + { -20, -90 } - m.wreck.pos):unit()
      pull(trip, m.wreck, (aim * 2 - m.wreck.vel:unit()):unit() * force)
    end
  end
end

local function ram(number, way, speed, back)
  return function(mission, trip)
    local m, ship = mission.m, player.ship
    local wreck, ice = m.wreck, m.ice[number].pos
    if number == 1 and not (go_round(trip, -110, 1400)
      and follow(trip, "inward", { { -365, -850 }, { -365, -620 }, { -365, -300 } }, 70))
    then
      return
    elseif trip.thrown_at then
      fly(trip.refuge, 160)
      if sim.time > trip.thrown_at + 12 then trip.thrown_at, trip.has_room = nil, false end
      return
    end
    local room = (ice - wreck.pos):dot(way)
    local from = room > 600 and number == 1 and wreck.pos + way * 350
      or wreck.pos + (m.pos + back - wreck.pos):unit() * 300
    if not grab(trip, wreck, from) then return end
    trip.has_room = trip.has_room or room > 750 and math.abs((ice - wreck.pos):dot(way:rotated(90))) < 170
    if not trip.has_room then return fly(m.pos + back, 45, 120) end
    urge(trip, wreck, (ice - wreck.pos):unit() * (speed + 45), 120)
    if wreck.vel:dot(way) > speed + 0.12 * (room - 180) + 8 or (ice - ship.pos):dot(way) < 190 then
      ship:let_go()
      trip.thrown_at, trip.refuge = sim.time, ice - way * 260 + way:rotated(-90) * 270
    end
  end
end

local function leave_the_ice(mission, trip)
  local wreck = mission.m.wreck
  if not autoplay.has_in_tow(wreck) and wreck.vel:length() > 15 then return accelerate(player.ship.vel * -2) end
  if grab(trip, wreck, wreck.pos + (player.ship.pos - wreck.pos):unit() * 280) then
    urge(trip, wreck, (mission.m.mark - wreck.pos):unit() * 40, 120)
  end
end

-- The expert overshoots Coldharbour's berth with her, so the autopilot lands her from the edge of the hard place.
local function land_the_icebreaker(mission, trip)
  local m = mission.m
  trip.is_clear = trip.is_clear or m.wreck:distance(m.pos) > 1600
  if trip.is_clear then return autoplay.head_for("coldharbour") end
  urge(trip, m.wreck, vec(0, 55), 120)
end

local function fetch_ballast(mission, trip)
  local m = mission.m
  if not (go_round(trip, 27, 1750) and grab(trip, m.ballast, m.ballast.pos + { -90, 260 })) then return end
  local above = m.pos + (m.mark - m.pos):unit() * 1450
  trip.is_above = trip.is_above or m.ballast:distance(above) < 170
  urge(trip, m.ballast, ((trip.is_above and m.mark or above) - m.ballast.pos):unit() * 35, 160)
end

local function send_down(mission, trip)
  local m = mission.m
  local out = m.ballast.pos - m.pos
  if autoplay.has_in_tow(m.ballast) and out:length() > 630 then
    return pull(trip, m.ballast, out:unit():rotated(-140) * 45000, 160)
  end
  player.ship:let_go()
  fly(m.pos + { 900, 0 }, 90)
end

local function raise(mission, trip)
  local m = mission.m
  local up = (m.wreck.pos - m.pos):unit()
  if autoplay.has_in_tow(m.ballast) then player.ship:let_go() end
  if not trip.is_clear then trip.is_clear = fly(m.pos + { 1300, 300 }, 120) return end
  if go_round(trip, 140, 1400) and grab(trip, m.wreck, m.wreck.pos + up:rotated(50) * 260) then
    pull(trip, m.wreck, up:rotated(30) * (m.wreck.vel:length() < 45 and 52000 or 20000), 170)
  end
end

local drivers = {
  lost_dilys_may = { dock = in_and_out(DOCK) },
  lost_clocking_off = { rings = carousel },
  lost_jam_tomorrow = { races = in_and_out(RACES) },
  lost_compound_interest = { orbit = orbit },
  lost_honest_weight = {
    swing = swing,
    lift = function(mission, trip) pull(trip, mission.m.wreck, vec(33000, 0):rotated(55), 160) end,
  },
  lost_darby_and_joan = { pen = in_and_out(PEN) },
  lost_due_process = { outer = unwind, inner = unwind },
  lost_auricula = { steady = steady(4000) },
  lost_after_you = {
    first_wall = ram(1, vec(1, 0), 50, vec(-880, -200)), second_wall = ram(2, vec(0, 1), 70, vec(800, -470)),
    out = leave_the_ice, home = land_the_icebreaker,
  },
  lost_beginners_luck = { ballast = fetch_ballast, down = send_down, lift = raise },
}

-- The mistakes that a pilot is most likely to make.
local spoilers = {
  lost_jam_tomorrow = {
    races = in_and_out({
      bearing = RACES.bearing, radius = RACES.radius, inward = RACES.inward, length = 220, speed = 30,
      outward = { { -400, 0 }, { -400, 330 } },
    }),
  },
  lost_compound_interest = {
    orbit = function(mission, trip)
      local wreck = mission.m.wreck
      if wreck.vel:length() < 95 or trip.has_braked then
        trip.has_braked = true
        player.ship:let_go()
        fly(mission.m.pos + (player.ship.pos - mission.m.pos):unit() * 1200, 90)
      elseif catch_in_orbit(mission.m, trip) then
        pull(trip, wreck, wreck.vel:unit() * -30000, 150)
      end
    end,
  },
  lost_auricula = { steady = steady(11000) },
}

local SHIPS = {
  { id = "lost_dilys_may", hull = "dray", prize = "relic_milk_round_winch", buyer = "dairy" },
  { id = "lost_clocking_off", hull = "dray", prize = "relic_works_hooter", buyer = "works" },
  { id = "lost_darby_and_joan", hull = "dray", prize = "relic_marriage_line", buyer = "ropewalk" },
  { id = "lost_due_process", hull = "dray", prize = "relic_bailiffs_seal", buyer = "guild" },
  { id = "lost_auricula", hull = "dray", prize = "relic_grafting_wax", buyer = "orchards" },
  { id = "lost_jam_tomorrow", hull = "capstan", prize = "relic_canteen_treacle", buyer = "shop" },
  { id = "lost_compound_interest", hull = "capstan", prize = "relic_interest_engine", buyer = "vane" },
  { id = "lost_honest_weight", hull = "capstan", prize = "relic_standard_tonne", buyer = "guild" },
  { id = "lost_after_you", hull = "bollard", prize = "relic_ice_stem", buyer = "quarry" },
  { id = "lost_beginners_luck", hull = "bollard", prize = "relic_house_wheel", buyer = "house" },
}

local function goodwill()
  return world.standing("traders") + world.standing("compact") + world.standing("guild")
end

local function check_claim(tale, ship, ending, claim)
  campaign.story_ending = ending ~= "none" and ending or nil
  local credits, standing = player.credits, goodwill()
  assert(player.begin_mission(ship.id, "log"))
  tale.talk_through(ship.id, { ["after_" .. ending] = "claim_" .. claim })
  local what = ("%s, %s, %s"):format(ship.id, ending, claim)
  assert(campaign[ship.id] == claim, what)
  assert(player.has_outfit(ship.prize) == (claim == "keep"), what)
  assert((player.credits - credits > world.def("missions", ship.id).reward) == (claim == ship.buyer), what)
  assert(claim ~= "crew" and claim ~= "kin" or goodwill() > standing, what)
end

local function check_claims(tale)
  for _, ending in ipairs({ "none", "home", "light" }) do
    for place = 1, 3 do
      tale.branch(function()
        for _, ship in ipairs(SHIPS) do
          check_claim(tale, ship, ending, ({ "keep", ship.buyer, ending == "home" and "crew" or "kin" })[place])
        end
      end)
    end
  end
end

-- What each relic does, with a load of 200 t on a line, far from anything.
local RELICS = {
  relic_works_hooter = function(ship, load, use)
    local rock = world.spawn("cargo_pod", { pos = ship.pos + { 0, 200 } })
    use()
    assert(rock.vel.y > 60 and load.vel:length() < 5)
  end,
  relic_canteen_treacle = function(_, load, use)
    load:push({ 0, 8000 })
    use()
    assert(load.vel:length() < 5)
  end,
  relic_interest_engine = function(ship)
    ship:control({ thrust = 0.1 })
    sim.wait(12)
    local grown = ship.thrust
    ship:let_go()
    sim.wait(1)
    assert(grown > ship.thrust * 1.05)
  end,
  relic_standard_tonne = function(_, load)
    world.current({ pos = load.pos, radius = 100, vel = { 0, 1000 }, drag = 0.01 })
    sim.wait(2)
    assert(load.vel.y > 10 and load.vel.y < 15)
  end,
  relic_bailiffs_seal = function(_, load, use)
    local line = world.tether(world.spawn("dray", { pos = load.pos + { 0, 200 } }), load)
    use()
    assert(not line.intact and #load.tethers == 1)
  end,
  relic_grafting_wax = function(_, load)
    local armour = load.armour
    load:damage(50)
    sim.wait(4)
    assert(math.abs(load.armour - armour) < 0.01)
  end,
  relic_house_wheel = function(ship, _, use)
    local thrust = ship.thrust
    use()
    assert(ship.thrust ~= thrust)
    sim.wait(10)
    assert(ship.thrust == thrust)
  end,
}

local function check_relic(id)
  assert(player.give_outfit(id) and player.takeoff())
  local ship = player.ship
  ship:place({ pos = { 20000, 0 }, vel = STILL, heading = 0 })
  local load = world.spawn("lost_auricula", { pos = ship.pos - { 250, 0 } })
  load:damage(500)
  world.tether(ship, load)
  sim.wait(0.5)
  RELICS[id](ship, load, function()
    assert(ship:activate(id))
    sim.wait(3)
  end)
end

local function begin(tale)
  tale.skip("story_01_still_warm", "flask")
  tale.skip("story_02_first_line_on", "canteen")
  assert(player.take_outfit("bridle"))
end

-- The prize is sold, so that the next ship is flown without it.
local function salvage(tale, ship)
  if player.ship.hull ~= ship.hull then
    tale.equip({ hull = ship.hull, gear = ship.hull == "capstan" and { "clamp_thruster" } or {} })
  end
  local options = { choices = { after_none = "claim_" .. ship.buyer } }
  if spoilers[ship.id] then tale.fail_once(ship.id, spoilers[ship.id], options) end
  tale.play(ship.id, options)
  assert(campaign[ship.id] == ship.buyer)
end

local function play(tale)
  begin(tale)
  tale.branch(function()
    tale.equip({ hull = "bollard" })
    check_claims(tale)
    for _, ship in ipairs(SHIPS) do
      if RELICS[ship.prize] then tale.branch(function() check_relic(ship.prize) end) end
    end
  end)
  for _, ship in ipairs(SHIPS) do
    salvage(tale, ship)
  end
end

return { drivers = drivers, play = play, ships = SHIPS, begin = begin }
