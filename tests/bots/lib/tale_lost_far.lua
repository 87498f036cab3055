-- Plays the lost ships of the Graves, the Lamps and the Snarl. The puzzles are flown on the line alone, with no
-- clamp-on thruster.
local chapters = require("chapters")
local autoplay, boats, far, tale = require("autoplay"), require("work_boats"), require("lost_far"), require("tale")

local STILL = vec(0, 0)

local clamp = require("loads").within
local function toward(from, to, speed) return (to - from):unit() * math.min(speed, (to - from):length() / 2) end

local function accelerate(wanted, nose, winch)
  local ship = player.ship
  local along, most = wanted:rotated(-ship.heading), ship.thrust / ship.mass
  ship:control({
    thrust = along.x / (along.x > 0 and most or most * 0.7), strafe = along.y / (most * 0.45),
    turn = clamp(chapters.signed(nose:angle() - ship.heading) / 12, 1), winch = winch,
  })
end

local function fly(pos, speed, vel)
  local ship = player.ship
  accelerate(((vel or STILL) + toward(ship.pos, pos, speed) - ship.vel) * 3, pos - ship.pos)
  return ship:distance(pos) < 30
end

-- Flies round a point to a bearing from it, and returns whether it is there.
local function circle(centre, bearing, radius, speed, vel)
  local now = (player.ship.pos - centre):angle()
  local off = chapters.signed(bearing - now)
  return fly(centre + vec(radius, 0):rotated(now + clamp(off, 35)), speed, vel) and math.abs(off) < 8
end

local function shoot(trip, load)
  if sim.time > (trip.shot_at or 0) + 1.2 and player.ship:harpoon(load) then trip.shot_at = sim.time end
end

-- Harpoons a load from a bearing, or from within `loosely` degrees of it, and returns whether the line is on.
local function hook_from(trip, load, bearing, radius, speed, loosely)
  if autoplay.has_in_tow(load) then return true end
  if player.ship.tethers[1] then player.ship:let_go() end
  local gap = player.ship.pos - load.pos
  local will_do = math.abs(chapters.signed(gap:angle() - bearing)) < (loosely or 0) and gap:length() < radius + 80
  if circle(load.pos, bearing, radius, speed or 90, load.vel) or will_do then shoot(trip, load) end
  return false
end

-- Goes round a load until the line lies along `way`, and then pulls with `force` kN.
local function pull(load, way, force, length, fastest)
  local ship, line = player.ship, player.ship.tethers[1]
  local gap = ship.pos - load.pos
  local out, off = gap:unit(), chapters.signed(way:angle() - gap:angle())
  local slack, round = line.length - boats.span_of(line), clamp(math.rad(off) * gap:length() * 1.2, fastest or 60)
  force = math.abs(off) < 55 and force or 0
  local outward = force > 0 and clamp(slack * 1.5, 25) or clamp(slack - 6, 15)
  local change = load.vel + out:rotated(90) * round + out * outward - ship.vel
  local hauling = slack < 3 and force > 0
  change = hauling and change - out * change:dot(out) * 0.8 or change
  accelerate(change * 3 + out * (hauling and force * (1 / ship.mass + 1 / load.mass) or 0)
    - out * round ^ 2 / gap:length(), out, clamp((line.length - (length or 100)) / 20, 1))
end

local function draw(load, vel, length)
  local need = (vel - load.vel) / 2 - world.pull(load.pos, load.vel)
  pull(load, need:length() > 0.7 and need or player.ship.pos - load.pos, need:length() * load.mass, length)
end

-- The next of some points in the puzzle's frame that a thing has not yet come near.
local function next_of(trip, key, thing, points, near)
  local point = points[trip[key] or 1]
  local pos = point and far.at(trip.m, point[1], point[2])
  if pos and thing:distance(pos) < near then trip[key] = (trip[key] or 1) + 1 end
  return pos
end

local function fly_by(trip, points, speed)
  local pos = next_of(trip, "flown", player.ship, points, 45)
  return not pos or fly(pos, speed) and false
end

local function draw_by(trip, load, points, speed, length)
  local last = points[#points]
  local pos = next_of(trip, "drawn", load, points, 70) or far.at(trip.m, last[1], last[2])
  draw(load, (pos - load.pos):unit() * speed, length)
end

-- Keeps outside a puzzle until it is at a bearing in the puzzle's frame.
local function skirt(trip, centre, bearing, radius)
  local off = chapters.signed((player.ship.pos - centre):angle() - trip.m.facing - bearing)
  trip.skirted = trip.skirted or math.abs(off) < 8
  return trip.skirted or circle(centre, trip.m.facing + bearing, radius, 150) and false
end

local function set_shade(shade, spot)
  return function(mission, trip)
    local load, to = mission.m[shade], mission.m[spot]
    if tale.hook(trip, load) then draw(load, toward(load.pos, to, 28), 80) end
  end
end

local function whip(mission, trip)
  local m, ship = mission.m, player.ship
  local wreck, line = m.wreck, ship.tethers[1]
  local out = ship.pos - wreck.pos
  if not line then
    trip.pulling = false
    if circle(wreck.pos, m.facing - 115, 190, 110, wreck.vel) and wreck.spin < 14 then shoot(trip, wreck) end
    return
  end
  local lead = chapters.signed(out:angle() - far.bite(line, wreck):angle() - wreck.heading)
  trip.pulling = trip.pulling or lead > 55 and chapters.signed(out:angle() - m.facing) > -15
  if not trip.pulling then
    accelerate((wreck.vel + out:unit():rotated(90) * 115 + out:unit() * (170 - out:length()) - ship.vel) * 3
      - out:unit() * 70, out:rotated(60), -0.5)
  elseif lead > 0 and lead < 20 or wreck.spin > 30 then
    ship:let_go()
  else
    pull(wreck, vec(1, 0):rotated(m.facing), 20000, line.length)
  end
end

local function haul_on(m, bearing) pull(m.wreck, vec(1, 0):rotated(bearing), 6e4, 130) end

local function order(duty)
  if player.skippers[1].ship.duty ~= duty then player.order_crew(duty) end
end

local drivers = {
  lost_straight_answer = {
    hatch = function(mission, trip)
      local m = mission.m
      if hook_from(trip, m.hatch, m.facing - 15, 190) then draw_by(trip, m.hatch, { { 1200, -200 } }, 35) end
    end,
    back = function(mission, trip)
      local wreck = mission.m.wreck
      if player.ship.tethers[1] and not autoplay.has_in_tow(wreck) then player.ship:let_go() end
      if fly_by(trip, { { 950, 130 }, { 660, 130 }, { 420, 0 }, { 160, 0 } }, 70)
        and hook_from(trip, wreck, wreck.heading + 180, 190, 40) then
        local x = far.within(mission.m, wreck.pos).x
        local ahead = far.within(mission.m, player.ship.pos).x
        local y = ahead < 380 and 0 or 132
        local lead = far.at(mission.m, ahead + (x < 20 and 25 or 70), y)
        accelerate((toward(player.ship.pos, lead, 24) - player.ship.vel) * 5, lead - player.ship.pos,
          player.ship.tethers[1].length > 65 and 1 or 0)
      end
    end,
  },
  lost_quarter_past = {
    first = set_shade("first", "first_spot"), second = set_shade("second", "second_spot"),
    shadow = function(mission, trip)
      local m = mission.m
      if not m.moored[2].fast_at and hook_from(trip, m.wreck, m.facing + 75, 150) then
        draw_by(trip, m.wreck, { { 60, 330 }, { 700, 740 } }, 32, 80)
      elseif m.moored[2].fast_at then
        fly(far.at(m, -80, 100), 50)
      end
    end,
  },
  lost_stop_me = {
    walk = function(mission, trip)
      local m = mission.m
      local wreck = m.wreck
      local out = wreck.pos - m.lamp
      if not (skirt(trip, m.lamp, 105, 1250) and fly_by(trip, { { -750, 750 }, { -300, 600 } }, 130)) then return end
      for place, vane in ipairs(m.vanes) do
        local off = chapters.signed((vane.pos - m.lamp):angle() - out:angle())
        trip.vane = trip.vane or off > -4 and off < 4 and autoplay.has_in_tow(wreck) and place or nil
      end
      if not hook_from(trip, wreck, out:angle() + 70, 115) then return end
      if not trip.vane then return draw(wreck, STILL, 70) end
      local off = chapters.signed((m.vanes[trip.vane].pos - m.lamp):angle() - out:angle() - 4)
      local is_past = chapters.signed(out:angle() - m.facing) > 88 or out:length() > 900
      draw(wreck, out:unit():rotated(90) * math.rad(2.4 + off / 4) * out:length()
        + out:unit() * (is_past and 45 or clamp((680 - out:length()) / 5, 10)), 70)
    end,
  },
  lost_yours_truly = {
    feel = function(mission, trip)
      local m = mission.m
      trip.trying = trip.trying or 1
      local shape = m.shapes[trip.trying]
      local out = shape.home - m.pos
      if shape.felt and not shape.felt:find("hangs back") then
        trip.trying = trip.trying + 1
      elseif skirt(trip, m.pos, 0, 1100) and hook_from(trip, shape.ship, out:angle() + 50, 170) then
        draw(shape.ship, shape.felt and toward(shape.ship.pos, m.pos + out * 3, 40) or out:unit():rotated(50) * 30)
      end
    end,
  },
  lost_right_of_way = {
    lead = function(mission, trip)
      local m = mission.m
      if hook_from(trip, m.wreck, m.wreck.heading + 25, 230, 130, 35) then
        local off = chapters.signed((m.buoy - m.wreck.pos):angle() - m.wreck.heading)
        pull(m.wreck, vec(1, 0):rotated(m.wreck.heading + clamp(off * 1.5, 50)), 5000, 130)
      end
    end,
    hold = function(mission, trip)
      local m = mission.m
      local back = (m.wreck.pos - m.field):angle()
      order("brake")
      trip.dropped = trip.dropped or player.ship:set_target(m.wreck) and player.ship:let_go() or true
      if hook_from(trip, m.wreck, back, 250, 130, 35) then haul_on(m, back) end
    end,
    home = function(mission, trip)
      trip.dismissed = trip.dismissed or player.order_crew("let_go")
      tale.drive(mission, trip)
    end,
  },
  lost_next_to_godliness = {
    strip = function(mission, trip)
      local m = mission.m
      local piece = m.hot[1] and m.hot[1].piece
      if not (skirt(trip, m.pos, 0, 800) and fly_by(trip, { { 700, 0 }, { 330, 0 } }, 90)) then return end
      if piece then
        local out = piece.pos - m.wreck.pos
        if hook_from(trip, piece, out:angle(), 130) then draw(piece, out:unit() * 28, 80) end
      elseif m.order[1] then
        local out = m.wreck:section_pos(m.order[1]) - m.wreck.pos
        if hook_from(trip, m.wreck, out:angle(), 200) then pull(m.wreck, out, 14000) end
      end
    end,
    gate = function(mission, trip)
      local wreck = mission.m.wreck
      if hook_from(trip, wreck, wreck.heading, 170) then draw_by(trip, wreck, { { 200, 0 }, { 900, 0 } }, 28, 70) end
    end,
    -- With no thruster to brake her, the expert overshoots this berth, so the autopilot lands her.
    home = function(mission, trip)
      if tale.hook(trip, mission.m.wreck) and not player.autopilot and not player.engage("vane_yard") then
        tale.haul(trip, mission.m.wreck, "vane_yard")
      end
    end,
  },
  lost_safe_as_houses = {
    run = function(mission, trip)
      local m = mission.m
      local lee = m.wreck.pos - m.gun.pos
      if not fly_by(trip, { { 700, -120 }, { 200, -170 } }, 130) then return end
      local way = far.at(m, far.within(m, m.wreck.pos).x + 300, 20) - m.wreck.pos
      local turn = math.abs(chapters.signed(way:angle() - lee:angle()))
      if m.shot_at and m.shot_at - world.time < 1.6 + turn / 45 then
        -- A line would wrap round her on so long a way.
        if turn > 60 then player.ship:let_go() end
        local gap = player.ship.pos - m.wreck.pos
        local round = clamp(math.rad(chapters.signed(lee:angle() - gap:angle())) * gap:length() * 2, 150)
        accelerate((m.wreck.vel + gap:unit():rotated(90) * round + gap:unit() * (165 - gap:length())
          - player.ship.vel) * 4, gap)
      elseif hook_from(trip, m.wreck, way:angle(), 170, 150, 35) then
        pull(m.wreck, way, 28000, 100)
      end
    end,
  },
  lost_one_good_turn = { spin = whip, whip = whip },
  lost_quiet_please = {
    lure = function(mission, trip)
      local m, ship = mission.m, player.ship
      if trip.thrown == m.drum then return fly(far.at(m, 0, -1050), 80) end
      if skirt(trip, m.pos, -95, 1350) and hook_from(trip, m.drum, m.facing + 90, 110) then
        local way = (m.aim - m.drum.pos):unit()
        draw(m.drum, way * 55, 90)
        local is_true = m.drum.vel:dot(way) > 48 and math.abs(m.drum.vel:dot(way:rotated(90))) < 2
        if is_true or m.drum:distance(m.aim) < 1050 then
          trip.thrown = ship:let_go() and m.drum
        end
      end
    end,
    creep = function(mission, trip)
      local m = mission.m
      if skirt(trip, m.pos, 0, 1150) and fly_by(trip, { { 900, 0 }, { 190, 0 } }, trip.flown and 27 or 90)
        and hook_from(trip, m.wreck, m.facing, 170, 20) then
        local lead = far.at(m, far.within(m, player.ship.pos).x + 100, 0)
        accelerate((toward(player.ship.pos, lead, math.min(m.wreck.vel:length() + 6, 22)) - player.ship.vel) * 4,
          lead - player.ship.pos)
      end
    end,
  },
  lost_michaelmas = {
    brake = function(mission, trip)
      local m = mission.m
      player.ship:set_target(m.wreck)
      order("brake")
      if hook_from(trip, m.wreck, m.facing - 15, 420, 150, 30) then haul_on(m, m.facing) end
    end,
    swing = function(mission, trip)
      local m, wreck = mission.m, mission.m.wreck
      local line = player.ship.tethers[1]
      if line and far.bite(line, wreck).x < 120 then player.ship:let_go() end
      if hook_from(trip, wreck, wreck.heading, 400, 150) then
        local off = chapters.signed((m.roads - wreck.pos):angle() - wreck.heading - wreck.spin * 3)
        pull(wreck, vec(1, 0):rotated(wreck.heading + clamp(off, 35)), 50000, 260)
      end
    end,
    burn = function(mission)
      order("hold")
      circle(mission.m.wreck.pos, mission.m.facing + 70, 420, 120, mission.m.wreck.vel)
    end,
    home = function(mission, trip)
      trip.m = { pull = 90000 }
      tale.drive(mission, trip)
    end,
  },
}

local SHIPS = {
  { "straight_answer", "pipe_tiller" }, { "quarter_past", "pendulum_wire" }, { "stop_me", "van_chimes" },
  { "yours_truly", "excise_lamp" }, { "next_to_godliness", "steam_mangle" }, { "safe_as_houses", "vault_door" },
  { "one_good_turn", "casting_flywheel" }, { "quiet_please", "desk_bell" },
  { "right_of_way", "drovers_ring", crew = true }, { "michaelmas", "harvest_governor", crew = true },
}
local CLAIMS = {
  none = { "keep", "sell", "kin" }, home = { "keep", "sell", "owner" }, light = { "keep", "sell", "kin" },
}

local function idle() player.ship:control({}) end

local function hook_and_idle(mission, trip)
  trip.was_hooked = trip.was_hooked or tale.hook(trip, mission.m.wreck)
  if trip.was_hooked then fly(mission.m.gun and far.at(mission.m, 300, 200) or player.ship.pos, 60) end
end

local SPOILERS = {
  lost_safe_as_houses = { run = hook_and_idle }, lost_one_good_turn = { whip = idle },
  lost_michaelmas = { brake = idle },
}

local function try_claims(id, relic)
  for ending, claims in pairs(CLAIMS) do
    tale.branch(function()
      campaign.story_ending = ending ~= "none" and ending or nil
      for _, claim in ipairs(claims) do
        local credits = player.credits
        assert(player.begin_mission(id, "log"))
        tale.talk_through(id, { ["after_" .. ending] = "claim_" .. claim })
        assert(campaign[id] == claim and player.take_outfit(relic) == (claim == "keep"), id .. " " .. claim)
        local paid = player.credits - credits - world.def("missions", id).reward
        assert((paid > 0) == (claim == "sell" or claim == "kin"), id .. " paid wrongly for " .. claim)
      end
    end)
  end
end

local function prepare(has_crew)
  tale.equip(has_crew and { rank = "master", hull = "bollard", crew = { "capstan", "capstan" } }
    or { rank = "journeyman", hull = "capstan" })
  tale.equip({ gear = { "clamp_thruster", "bridle" } })
end

local function play()
  tale.skip("story_01_still_warm", "flask")
  tale.skip("story_02_first_line_on", "canteen")
  for place, ship in ipairs(SHIPS) do
    local id, relic = "lost_" .. ship[1], "relic_" .. ship[2]
    if place == 1 or ship.crew ~= SHIPS[place - 1].crew then prepare(ship.crew) end
    try_claims(id, relic)
    if SPOILERS[id] then tale.fail_once(id, SPOILERS[id]) end
    tale.play(id)
    assert(campaign[id] == "keep" and player.take_outfit(relic) and player.has_outfit("bridle"))
  end
end

return { drivers = drivers, play = play, prepare = prepare, try_claims = try_claims, ships = SHIPS }
