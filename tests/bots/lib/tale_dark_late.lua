-- The last nine missions of the Dark, to each ending, and the work that follows.
local autoplay, hands = require("autoplay"), require("hands")
local tale = require("tale")

local SOCKET, BERTH, CIRCUIT, STILL = vec(-900, -500), vec(-900, 600), vec(-900, 50), vec(0, 0)
local HOUSE = { port = "lamp_house" }

local clamp = require("loads").within
local shortened = require("chapters").capped
local function turn_from(from, to) return (to - from + 180) % 360 - 180 end

local function accelerate(wanted, nose, winch)
  local ship = player.ship
  local along, most = wanted:rotated(-ship.heading), ship.thrust / ship.mass
  ship:control({
    thrust = along.x / most, strafe = along.y / (most * 0.55), winch = winch,
    turn = clamp(turn_from(ship.heading, nose:angle()) / 12, 1),
  })
end

local function winch_to(length) return clamp((player.ship.tethers[1].length - length) / 20, 1) end
local function thruster_off() player.ship:deactivate("clamp_thruster") end

local function order(duty)
  local tug = player.skippers[1] and player.skippers[1].ship
  if tug and tug.duty ~= duty and (duty ~= "let_go" or #tug.tethers > 0) then player.order_crew(duty) end
end

-- Flies up to a load by hand, on the given side if there is one, and harpoons it.
local function grab(trip, load, side)
  local ship = player.ship
  if not autoplay.fly_in(load.system) then return false end
  if autoplay.has_in_tow(load) then return true end
  if #ship.tethers > 0 then ship:let_go() end
  local out = (ship.pos - load.pos):unit()
  local round = side and turn_from(out:angle(), side:angle()) or 0
  tale.fly_to(trip, load.pos + out:rotated(clamp(round, 35)) * (load.radius + 170), load.vel, 130)
  if ship:distance(load) < load.radius + 230 and (ship.vel - load.vel):length() < 45 and math.abs(round) < 25
    and sim.time > (trip.fired_at or 0) + 1 and ship:harpoon(load)
  then
    trip.fired_at = sim.time
  end
  return false
end

-- Goes round a load until the line lies along `way`, and pulls with a share of full thrust.
local function lean(trip, load, way, share, length)
  if not grab(trip, load, way) then return end
  thruster_off()
  local ship = player.ship
  local out, relative = (ship.pos - load.pos):unit(), ship.vel - load.vel
  local off, side = turn_from(out:angle(), way:angle()), out:rotated(90)
  local most = (math.abs(off) < 35 and share or 0.05) * ship.thrust / ship.mass
  local radial = share > 0 and math.min(most, (25 - relative:dot(out)) * 8) or (-3 - relative:dot(out)) * 3
  accelerate(out * radial + side * (clamp(off * 2, 60) - relative:dot(side)) * 2, out,
    share > 0 and winch_to(length or load.radius + 130) or 0)
end

-- Brings a load to a velocity, with the clamp-on thruster and the line together.
local function carry(trip, load, wanted, length)
  if not grab(trip, load, wanted:length() > 5 and wanted or nil) then return end
  local ship = player.ship
  local out = (ship.pos - load.pos):unit()
  local change = wanted - load.vel
  -- A tug that the load has caught up with must go round it before it can brake any more.
  if change:dot(out) < -8 and ship:distance(load) < load.reach + ship.radius + 55 then
    trip.round_until = sim.time + 4
  end
  if sim.time < (trip.round_until or 0) then
    return lean(trip, load, change, math.min(change:length() / 150, 0.2), length)
  end
  hands.use("clamp_thruster")
  local relative = shortened(change, change:dot(out) < 0 and 10 or 22)
  local closing = math.max(ship:distance(load) - load.reach - ship.radius - 40, -15) / 1.5
  relative = relative + out * math.max(-relative:dot(out) - closing, 0)
  accelerate((load.vel + relative - ship.vel) / 0.25 + out * math.max(change:dot(out), 0) * 1.5,
    wanted:length() > 5 and wanted or out, math.max(winch_to(length or load.radius + 130), 0))
end

local function toward(load, pos, speed) return shortened((vec(pos) - load.pos) / 4, speed) end

local function two_pulls(key)
  return function(mission, trip)
    local m = mission.m
    local way = trip.way or player.ship.pos - m[key].pos
    trip.way = way
    lean(trip, m[key], way, m.is_slack and 0.4 or 0)
  end
end

local function tow_by_hand(key)
  return function(mission, trip)
    local load = mission.m[key]
    if grab(trip, load) then carry(trip, load, toward(load, mission.goal.pos, 65)) end
  end
end

local bram_pulled, skipper_pulled = 0, 0

local function tell_bram(m, what)
  if m.order == what or not m.order then return end
  if what == "brake" then return assert(player.press("dark_late_bram", "Brake")) end
  if player.hail(m.bram) then
    if not player.talk then sim.tick() end
    assert(player.answer(what))
  end
end

-- Hauls a heavy load at a mark, and has the other tugs brake in time.
local function heave(trip, load, to, tell)
  if not grab(trip, load, to - load.pos) then return end
  local speed, gap = load.vel:length(), load:distance(to)
  local is_braking = speed > (trip.is_braking and 25 or 40) and gap - 250 < speed * 8 + speed ^ 2 / 10
  trip.is_braking = is_braking
  tell(is_braking and "brake" or "pull")
  local change = (to - load.pos):unit() * (gap > 900 and 60 or 34) - load.vel
  if is_braking or change:length() < 6 then
    lean(trip, load, player.ship.pos - load.pos, 0)
  else
    lean(trip, load, change, math.min(change:length() / 12, 1))
  end
end

local function move_house(mission, trip)
  local m = mission.m
  bram_pulled = math.max(bram_pulled, m.bram.tethers[1] and m.bram.tethers[1].tension or 0)
  heave(trip, m.station, BERTH, function(what) tell_bram(m, what) end)
end

-- The velocity that takes something through the nearest gap in the circuit, inward or outward.
local function through_gap(pos, is_inward)
  local from = pos - CIRCUIT
  local off, radius = (74 + 1.3 * (world.time - 1) - from:angle() + 45) % 90 - 45, from:length()
  local is_among = radius > 1000 and radius < 1750
  local radial = (is_among or math.abs(off) < 6) and (is_inward and -55 or 110)
    or clamp(((is_inward and 1900 or 900) - radius) / 4, 50)
  return from:unit() * radial + from:unit():rotated(90) * clamp(math.rad(1.3 + off / 4) * radius, 75)
end

local drivers = {
  story_09_the_wick = {
    tune = function(mission, trip)
      trip.way = trip.way or player.ship.pos - SOCKET
      lean(trip, mission.m.wick, trip.way, ({ 0.33, 0.75, 0.47 })[mission.m.band] or 0)
    end,
    stop = tow_by_hand("drum"),
    drum = function(mission, trip)
      local drum = mission.m.drum
      lean(trip, drum, player.ship.pos - drum.pos, math.abs(drum.spin) > 8 and 0.15 or 0.02, 95)
    end,
  },
  story_10_two_lines = {
    haul = move_house, fast = move_house,
    anchor = function(mission, trip)
      tell_bram(mission.m, "brake")
      tow_by_hand("anchor")(mission, trip)
    end,
  },
  story_home_1_oil = {
    cellar = function(mission, trip)
      local oil, lip = mission.m.oil, mission.goal.pos
      if oil:distance({ 1700, -100 }) < 620 then
        lean(trip, oil, lip - oil.pos, 1)
        hands.use("clamp_thruster")
        if autoplay.has_in_tow(oil) then order("pull") end
      else
        order("let_go")
        carry(trip, oil, toward(oil, lip, 50))
      end
    end,
    between = function(mission, trip)
      lean(trip, mission.m.oil, mission.m.frigate.pos - mission.m.oil.pos, 0.01, 130)
    end,
  },
  story_home_2_all_out = {
    set = tow_by_hand("oil"),
    cross = function(mission, trip)
      local ferry, ship = mission.m.ferry, player.ship
      if not autoplay.fly_in("ninth") then return end
      if not autoplay.has_in_tow(ferry) and ship:distance(CIRCUIT) < 1750 and ferry:distance(CIRCUIT) > 1750 then
        tale.steer(trip, through_gap(ship.pos, false) - ship.vel)
      else
        carry(trip, ferry, ferry:distance(CIRCUIT) > 1000 and through_gap(ferry.pos, true) or toward(ferry, BERTH, 60))
      end
    end,
    grip = function(mission, trip)
      lean(trip, mission.m.patience, vec(0, 1), 1)
      if autoplay.has_in_tow(mission.m.patience) then order("pull") end
      local line = player.skippers[1] and player.skippers[1].ship.tethers[1]
      skipper_pulled = math.max(skipper_pulled, line and line.tension or 0)
    end,
    patience = function(mission, trip)
      order("let_go")
      tale.drive(mission, trip)
    end,
  },
  story_home_3_supper = {
    ready = two_pulls("patience"), window = tow_by_hand("patience"), nerve = two_pulls("patience"),
  },
  story_light_1_new_wick = {
    shop = function(mission, trip)
      local wick = mission.m.wick
      local way = { { 1330, -1610 }, { 1720, -1610 }, { 1960, -1190 }, { 2400, -1190 }, { 2850, -1300 } }
      trip.leg = trip.leg or 1
      if trip.leg < #way and wick.pos.x > way[trip.leg][1] - 50 then trip.leg = trip.leg + 1 end
      if not autoplay.has_in_tow(wick) then return grab(trip, wick, vec(-0.2, -1)) end
      carry(trip, wick, (vec(way[trip.leg]) - wick.pos):unit() * 32, 130)
    end,
    lane = function(mission, trip)
      local wick = mission.m.wick
      if not tale.hook(trip, wick) or not autoplay.fly_in("ninth") then return end
      carry(trip, wick, toward(wick, mission.goal.pos, 70))
    end,
    war = function(mission, trip)
      local m = mission.m
      local lamp = m.lamps[m.lamp]
      local aim = lamp.pos + (lamp.pos - m.wick.pos):unit():rotated(m.lamp == 2 and -90 or 90) * 200
      local change = toward(m.wick, aim, 45) - m.wick.vel
      lean(trip, m.wick, change, math.min(change:length() / 25, 1))
    end,
  },
  story_light_2_change = {
    set = tow_by_hand("new"),
    aisle = function(mission, trip)
      local old = mission.m.old
      lean(trip, old, vec(-400, SOCKET.y - old.pos.y), (mission.m.calm or 1) > 0.3 and 1 or 0)
      if autoplay.has_in_tow(old) then order("pull") end
    end,
    last = function()
      order("let_go")
      player.ship:let_go()
    end,
    clear = function(mission, trip) lean(trip, mission.m.old, vec(-1, 0), 0.5) end,
  },
  story_light_3_supper = {
    tide = tow_by_hand("wick"),
    turn = function(mission, trip)
      local ship, post = player.ship, mission.m.post
      if not grab(trip, mission.m.wick) then return end
      thruster_off()
      local out = (ship.pos - post.pos):unit()
      local wanted = out:rotated(90) * 32 + out * clamp((130 - ship:distance(post)) / 2, 30)
      accelerate((wanted - ship.vel) * 3, wanted, ship.tethers[1].tension > 1500 and -1 or 0)
    end,
    signal = function(mission)
      local path = player.ship.tethers[1].path
      local out = (player.ship.pos - path[2]):unit()
      accelerate(mission.m.is_slack and out * 50 or (out * -3 - player.ship.vel) * 3, out, 0)
    end,
  },
}

drivers.after_home_1_salamander = {
  rock = function(mission, trip)
    local m = mission.m
    trip.is_round = trip.is_round or player.ship:distance(m.mark) < 200
    -- The autopilot would try to go between the cribs, where the salamander stops it, so it is sent round them.
    local wide = m.plug.pos + { -600, 0 }
    trip.is_wide = trip.is_wide or world.system == "cinder" and player.ship:distance(wide) < 200
    if not trip.is_round then return tale.go_to("cinder", trip.is_wide and m.mark or wide) end
    lean(trip, m.plug, m.mark - m.plug.pos, 1)
  end,
  clear = function(mission, trip) heave(trip, mission.m.plug, mission.goal.pos, order) end,
}

drivers.after_home_2_neighbours = {
  whirl = function(mission, trip)
    local m, ship = mission.m, player.ship
    if not autoplay.fly_in("ninth") then return end
    local middle = (m.first.pos + m.second.pos) / 2
    local out = (ship.pos - middle):unit()
    if #player.loads > 0 then
      hands.use("clamp_thruster")
      return accelerate((out * 35 - ship.vel) * 3, out, 0)
    end
    tale.fly_to(trip, middle + out * 330, STILL, 130)
    if ship:distance(m.first) < 270 and ship.vel:length() < 30 then ship:harpoon(m.first) end
  end,
  first = tow_by_hand("first"), second = tow_by_hand("second"),
}

drivers.after_home_3_timetable = {
  abeam = function(mission, trip)
    local m = mission.m
    local from, to = m.lighter.pos - m.liner.pos, m.mark - m.liner.pos
    local is_across = from:dot(to) < 150 * 240 and from:length() < 700
    local astern = m.liner.vel:unit() * (is_across and m.side == 1 and -420 or 0)
    local is_behind = from:dot(m.liner.vel:unit()) < -330
    local goal = (m.side == 1 and is_across and not is_behind and from:dot(to) < 0 and m.liner.pos - to or m.mark)
    carry(trip, m.lighter, m.liner.vel + toward(m.lighter, goal + astern, 28), 130)
  end,
}

drivers.after_light_1_bells = {
  toll = function(mission, trip)
    local m, ship = mission.m, player.ship
    local clapper, speed = m.clapper, ({ 32, 50, 64 })[m.next]
    local way = m.bell.pos - clapper.pos
    local miss = math.abs(clapper.vel:unit():rotated(90):dot(way))
    local is_on_course = miss < 70 and clapper.vel:dot(way:unit()) > 12
    if not autoplay.has_in_tow(clapper) then
      if not (is_on_course and trip.aside) then
        trip.aside = nil
        return tale.hook(trip, clapper)
      end
      return tale.fly_to(trip, trip.aside, STILL, 90)
    end
    trip.is_backing = way:length() < (trip.is_backing and 850 or 300)
    carry(trip, clapper, way:unit() * (trip.is_backing and -50 or speed), 120)
    if is_on_course and miss < 45 and way:length() < 430 and not trip.is_backing then
      trip.aside = ship.pos + way:unit():rotated(m.next == 1 and 100 or -100) * 300
      ship:let_go()
    end
  end,
}

drivers.after_light_2_amnesty = {
  door = tow_by_hand("door"),
  run = function(mission, trip)
    local m = mission.m
    carry(trip, m.door, m.launch.vel * 0.7 + toward(m.door, m.mark, 40))
  end,
}

drivers.after_light_3_drill = {
  find = function(mission, trip) grab(trip, mission.m.wick) end,
  back = function(mission, trip)
    local wick = mission.m.wick
    carry(trip, wick, wick.vel + shortened(toward(wick, mission.goal.pos, 60) - wick.vel, 8))
  end,
}

local function idle()
  player.ship:let_go()
  player.ship:control({})
end

local function is_offered(id) return hands.find(player.offers, function(offer) return offer.id == id end) ~= nil end

local function to_the_council()
  tale.equip({ rank = "journeyman", hull = "capstan", gear = { "clamp_thruster", "bridle" } })
  tale.skip("story_08_the_boom", "table")
  tale.branch(function()
    tale.play("story_09_the_wick", { choices = { secret = "told" } })
    assert(campaign.story_lucan == "told")
  end)
  tale.play("story_09_the_wick", { choices = { secret = "spared" } })
  assert(campaign.story_lucan == "spared")
  tale.play("story_10_two_lines")
  assert(bram_pulled > 20000, "Bram took no share of the station")
  tale.equip({ crew = { "dray" }, hull = "bollard" })
  assert(player.give_outfit("clamp_thruster") and player.give_outfit("bridle"))
end

local function home()
  tale.play("story_11_the_say", { port = "lamp_house", choices = { choose = "home" } })
  assert(not is_offered("story_light_1_new_wick"), "both endings are offered")
  tale.fail_once("story_home_1_oil", { between = idle }, { port = "lamp_house", choices = { holt = "name" } })
  tale.play("story_home_1_oil", { port = "lamp_house", choices = { holt = "them" } })
  assert(campaign.story_letters == "them")
  -- The school ferry cannot be ignored.
  tale.fail_once("story_home_2_all_out", { cross = idle }, HOUSE)
  tale.play("story_home_2_all_out", HOUSE)
  assert(skipper_pulled > 8000, "the skipper took no share of the barge")
  assert(#player.ship:nearby({ range = 1e5, most = 100, disabled = false }) < 30, "the crowd was left behind")
  tale.play("story_home_3_supper", HOUSE)
  assert(campaign.story_ending == "home")
  assert(world.port("lamp_house").name == "Late Arrivals" and world.standing("wreckers") >= 20)
  assert(world.port("cinder_works").salvage < 1 and world.standing("guild") < 20)
  assert(not world.port("haven").closed and not world.port("cinder_works").closed)
  assert(player.hangar[#player.hangar].hull == "bollard")
  tale.play("after_home_1_salamander")
  tale.play("after_home_2_neighbours", HOUSE)
  tale.play("after_home_3_timetable", HOUSE)
end

local function light()
  tale.play("story_11_the_say", { port = "lamp_house", choices = { choose = "light" } })
  assert(not is_offered("story_home_1_oil"), "both endings are offered")
  tale.branch(function()
    campaign.story_lucan = "told"
    tale.play("story_light_1_new_wick", { port = "lamp_house", choices = { guns = "fire" } })
    assert(campaign.story_guns == true)
  end)
  tale.play("story_light_1_new_wick", { port = "lamp_house", choices = { guns = "mercy" } })
  assert(campaign.story_guns == false)
  tale.play("story_light_2_change", HOUSE)
  tale.play("story_light_3_supper", HOUSE)
  assert(campaign.story_ending == "light")
  assert(world.chart("ninth").faction == "guild" and world.standing("wreckers") <= -90)
  assert(world.port("cinder_works").salvage > 1)
  tale.play("after_light_1_bells")
  tale.play("after_light_2_amnesty", HOUSE)
  tale.play("after_light_3_drill", HOUSE)
end

local function play()
  to_the_council()
  assert(game.save("council"))
  home()
  assert(game.load("council"))
  light()
end

return { drivers = drivers, play = play }
