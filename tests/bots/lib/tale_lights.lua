-- Plays False Lights from both sides, with no gear: a stock harpoon and winch must be enough.
local autoplay, chapters, tale = require("autoplay"), require("chapters"), require("tale")
local expert = require("tug_pilots").expert

local capped = chapters.capped

local within = require("loads").within
local function turn_to(from, to) return (to - from + 180) % 360 - 180 end

local function accelerate(wanted, nose, winch)
  local ship = player.ship
  local along = wanted:rotated(-ship.heading) / (ship.thrust / ship.mass)
  ship:control({
    thrust = along.x > 0 and along.x or along.x / 0.7, strafe = along.y / 0.5, winch = winch,
    turn = within(turn_to(ship.heading, nose:angle()) / 12, 1),
  })
end

local function crew(order)
  local tug = player.skippers[1] and player.skippers[1].ship
  if tug and player.crew_load and tug.duty ~= order and (order ~= "let_go" or #tug.tethers > 0) then
    player.order_crew(order)
  end
end

-- Flies by hand to one side of a load, round it if need be, and harpoons it. Returns whether the line is on.
local function grab(trip, load, side, range)
  local ship = player.ship
  if chapters.line_on(load) then return true end
  if #ship.tethers > 0 then ship:let_go() end
  local out = (ship.pos - load.pos):unit()
  local round = side and turn_to(out:angle(), side:angle()) or 0
  range = range or load.radius + 150
  tale.fly_to(trip, load.pos + out:rotated(within(round, 40)) * range, load.vel, 130)
  if math.abs(round) < 45 and ship:distance(load) < range + 70 and (ship.vel - load.vel):length() < 50
    and sim.time > (trip.fired_at or 0) + 1.5
  then
    trip.fired_at = ship:harpoon(load) and sim.time or trip.fired_at
  end
  return false
end

-- Goes round to the side from which the line gives the load the acceleration `need`, and pulls that hard.
local function pull(load, need, length)
  local ship, line = player.ship, chapters.line_on(load)
  local gap, out = ship:distance(load), (ship.pos - load.pos):unit()
  local side, along = out:rotated(90), need:dot(out)
  local swing = within(math.rad(turn_to(out:angle(), need:angle())) * gap * 1.6, 100) * math.min(need:length() / 2, 1)
  local outward = along > 0 and along * (load.mass / ship.mass + 1) / 4 or 0
  outward = line.tension > 50 and outward or math.min(outward * 3, 25)
  if gap < load.reach + ship.radius + 35 then outward = math.max(outward, 15) end
  local relative = ship.vel - load.vel
  local push = (out * outward + side * swing - relative) * 4 - out * (relative:dot(side) ^ 2 / gap)
    - world.pull(ship.pos, ship.vel)
  accelerate(push, need:length() > 1 and need or out, within((line.length - (length or 130)) / 15, 1))
end

local function drag(load, vel, length)
  pull(load, capped((vel - load.vel) / 1.5 - world.pull(load.pos, load.vel), 40), length)
end

-- Brings a load to a point that moves at `options.vel`.
local function carry(trip, load, goal, options)
  options = options or {}
  if not grab(trip, load, options.side, options.range) then return false end
  local way = goal - load.pos
  local vel = capped(way * (options.gain or 0.25), options.speed or 60) + (options.vel or vec(0, 0))
  drag(load, vel, options.length)
  return true
end

local function to_ring(options)
  return function(mission, trip)
    if carry(trip, mission.goal.ships[1], mission.goal.pos, options) and options and options.crew then
      crew(options.crew)
    end
  end
end

local function to_goal(options)
  return function(mission, trip) carry(trip, mission.m.load, mission.m.goal, options) end
end

-- The velocity of the mission's moving marker.
local function drift(trip, goal)
  if not trip.seen_at or sim.time >= trip.seen_at + 1 then
    local vel = trip.seen and (goal - trip.seen) / (sim.time - trip.seen_at) or vec(0, 0)
    trip.seen, trip.seen_at, trip.drift = goal, sim.time, vel:length() < 70 and vel or vec(0, 0)
  end
  return trip.drift
end

-- A point on the way to `goal` that keeps `room` metres from `centre`.
local function round_about(pos, goal, centre, room)
  local out = pos - centre
  local round = turn_to(out:angle(), (goal - centre):angle())
  if math.abs(round) < 30 then return goal end
  local step = math.max(math.deg(math.acos(math.min(room / out:length(), 1))), 35)
  return centre + out:unit():rotated(within(round, step)) * room
end

local function idle() player.ship:control({}) end

local SLALOM = { { -680, -130 }, { -380, -300 }, { -60, -150 }, { 180, 270 }, { 520, 400 }, { 850, 260 },
  { 1350, -150 } }

local function lead_packet(mission, trip)
  local m = mission.m
  trip.leg = trip.leg or 1
  local point = m.middle + SLALOM[trip.leg]
  if m.load:distance(point) < 110 and trip.leg < #SLALOM then trip.leg = trip.leg + 1 end
  carry(trip, m.load, point, { gain = 1, speed = m.load:distance(m.packet) > 330 and 25 or 45 })
end

local function fish(mission, trip)
  local m, ring = mission.m, mission.goal.pos
  local is_in_race = m.load.pos.y > m.middle.y - 300
  carry(trip, m.load, is_in_race and vec(math.min(m.load.pos.x, ring.x), ring.y) or ring, { side = vec(0, -1) })
end

local function tame(mission, trip)
  trip.load = mission.m.office
  if grab(trip, trip.load, nil, 300) then expert.tame(trip) end
end

local function hold_rear(mission, trip)
  local m = mission.m
  local is_far = not chapters.line_on(m.load) and math.abs(player.ship.pos.y - m.load.pos.y) > 400
  if is_far then return tale.fly_to(trip, m.load.pos + { 200, 0 }) end
  carry(trip, m.load, m.goal)
end

local function ease(mission, trip)
  local m, ship = mission.m, player.ship
  if grab(trip, m.load, vec(-1, 1)) and m.band then
    local share = (m.band[1] + m.band[2]) / 200
    local away = vec(-1, 1):unit()
    local speed = (ship.vel - m.load.vel):dot(away)
    local is_slack = chapters.line_on(m.load).tension < 50 and speed > 20
    accelerate(away * (is_slack and 0 or share * ship.thrust / ship.mass) - ship.vel * 1.5, away)
  end
end

-- Lines a long hull up well outside the berth, and then follows the pointer in.
local function berth(mission, trip)
  local load, arms = mission.m.load, world.port("false_light").berths[1]
  local axis = vec(1, 0):rotated(arms.heading)
  trip.is_lined_up = trip.is_lined_up or load:distance(arms.pos - axis * 800) < 160
  if trip.is_lined_up then return tale.haul(trip, load, "false_light") end
  carry(trip, load, arms.pos - axis * 800, { speed = 70, gain = 0.15 })
end

local function shield(mission, trip)
  local m = mission.m
  carry(trip, m.load, round_about(m.load.pos, m.goal, m.bus.pos, 240), { vel = m.bus.vel, gain = 0.4, length = 110 })
end

local function lead_squadron(mission, trip)
  local m = mission.m
  if not m.bank then return idle() end
  local goal = round_about(m.load.pos, m.goal, m.bank, 340)
  for _, bank in ipairs(m.banks) do
    if bank.is_full and m.load:distance(bank.pos) < 420 then goal = round_about(m.load.pos, goal, bank.pos, 360) end
  end
  carry(trip, m.load, goal, { gain = 0.4, speed = m.load:distance(m.lead) > 760 and 15 or 70 })
end

local function stop_powder(mission, trip)
  local load = mission.m.load
  if grab(trip, load, vec(1, 0)) then
    crew("brake")
    pull(load, (load.pos - (mission.m.middle + { -900, -500 })):unit() * 20, 200)
  end
end

local function slip_out(mission, trip)
  local m = mission.m
  local gate = m.gate
  if gate and (gate.is_lit and gate.left < 2 or not gate.is_lit and gate.left > (gate.x - m.load.pos.x) / 40 + 4)
    and gate.x - m.load.pos.x < 260
  then
    trip.dash = gate.x
  end
  local goal = not gate and mission.goal.pos or vec(gate.x + (trip.dash == gate.x and 400 or -190), m.middle.y)
  carry(trip, m.load, goal, { length = 100 })
end

local function throw_bell(mission, trip)
  local m, ship = mission.m, player.ship
  local bell, lamp = m.load, m.lamps[1]
  local way = lamp.pos - bell.pos
  if trip.thrown and sim.time < trip.thrown + 5 then
    return tale.steer(trip, trip.aside - ship.vel)
  elseif not grab(trip, bell) then
    return
  end
  trip.backing = way:length() < (trip.backing and 900 or 380)
  local miss = math.abs(way:dot(bell.vel:unit():rotated(90)))
  if trip.backing then
    drag(bell, way:unit() * -60)
  elseif way:length() < 520 and miss < 35 and bell.vel:dot(way:unit()) > 108 then
    ship:let_go()
    local side = way:unit():rotated(90)
    trip.thrown, trip.aside = sim.time, side * (side:dot(ship.pos - bell.pos) > 0 and 70 or -70)
  else
    drag(bell, way:unit() * 122)
  end
end

local function swerve(mission, trip)
  local m = mission.m
  if grab(trip, m.load, vec(0, 1)) then
    local across = (within((m.goal.y - m.load.pos.y) / 5, 35) - m.load.vel.y) / 2 + m.load.vel.y * 0.26
    crew("pull")
    pull(m.load, vec(0, across), 190)
  end
end

local function chase_kettle(mission, trip)
  local m = mission.m
  local vel = drift(trip, m.goal)
  carry(trip, m.load, round_about(m.load.pos, m.goal, m.middle, 720), { vel = vel, length = 90 })
end

local function with_crew(order, drive)
  return function(mission, trip)
    drive(mission, trip)
    crew(order)
  end
end

local LONG = { length = 380, range = 430, speed = 45, gain = 0.15 }
local HEAVY = { length = 190, speed = 45, gain = 0.12, crew = "pull" }

local drivers = {
  lights_01_one_lamp = { lift = to_ring({ side = vec(0.4, 1) }), lead = lead_packet },
  lights_02_everybody_off = { first = fish, second = fish, third = fish },
  lights_03_left_luggage = { raider = to_ring(), tame = tame, bring = to_ring() },
  lights_04_leading_lights = { front = to_ring(), rear = hold_rear, arrive = to_goal() },
  lights_05_the_prize = {
    ease = ease, berth = berth,
    hold = function(mission, trip) carry(trip, mission.m.load, mission.m.middle) end,
  },
  lights_06_mind_the_paint = { ready = to_ring(), cross = shield },
  lights_07_the_chain = { rig = to_ring(), door = to_goal({ gain = 0.35 }) },
  lights_08_waiting_room = {
    lift = to_ring({ side = vec(0, 1), length = 190, speed = 45, gain = 0.15, crew = "pull" }),
    balance = with_crew("let_go", to_goal({ length = 170, speed = 40, gain = 0.1 })),
  },
  lights_09_the_kettle = { draw = to_ring(LONG), gate = to_ring(LONG), lane = to_ring(LONG) },
  lights_10_follow_me = {
    steal = function(mission, trip) grab(trip, mission.m.load) end, lead = lead_squadron, powder = stop_powder,
  },
  lights_11_paying_guest = { out = slip_out },
  lights_12_the_bell = { swing = throw_bell, hang = to_ring() },
  lights_13_the_launch = { swerve = swerve, stop = to_ring(HEAVY) },
  lights_14_the_lid = { chase = chase_kettle, clear = to_ring(HEAVY), post = to_ring(HEAVY) },
  lights_15_mind_the_rock = {
    open = with_crew("pull", to_goal({ side = vec(0, 1), length = 190, gain = 0.12, speed = 30 })),
    shut = with_crew("let_go", to_goal({ side = vec(0, 1), length = 190, gain = 0.12, speed = 30 })),
    park = function(mission, trip)
      local m = mission.m
      if not tale.hook(trip, m.skua) then return end
      carry(trip, m.skua, round_about(m.skua.pos, mission.goal.pos, m.load.pos, 300))
    end,
  },
}

local function is_offered(id)
  for _, offer in ipairs(player.offers) do
    if offer.id == id then return true end
  end
  return false
end

-- Plays a mission from the port where the last one ended, which must offer it.
local function play(id, choices)
  assert(is_offered(id), id .. " is not offered where the last mission ended")
  tale.play(id, { choices = choices })
end

local function let_it_drift(...)
  local spoilers = {}
  for _, stage in ipairs({ ... }) do
    spoilers[stage] = function() return player.ship:let_go() and idle() or idle() end
  end
  return spoilers
end

local function is_linked(from, to) return world.jumps(from)[to] == 1 end

local function grow()
  tale.equip({ crew = { "capstan" }, hull = "bollard" })
  assert(player.teleport("smith"))
end

-- Whatever the Wreckers think of the player, Last Orders offers the job, and their port opens for its end.
local function play_as_enemy(id)
  world.add_standing("wreckers", -200)
  assert(world.port("false_light").closed and player.teleport("last_orders"))
  play(id)
end

local function play_wreckers()
  play("lights_03_left_luggage", { choose = "wreckers" })
  play("lights_04_leading_lights")
  play("lights_05_the_prize")
  assert(not is_offered("lights_11_paying_guest"))
  play("lights_06_mind_the_paint")
  play("lights_07_the_chain")
  grow()
  play("lights_08_waiting_room")
  tale.branch(function()
    play("lights_09_the_kettle", { choose = "lane" })
    assert(is_linked("tangle", "nettle") and is_offered("lights_10_follow_me"))
  end)
  play("lights_09_the_kettle", { choose = "gate" })
  assert(player.port == "lights_gate_nine" and not is_linked("tangle", "nettle"))
  tale.fail_once("lights_10_follow_me", let_it_drift("powder"))
  play("lights_10_follow_me")
  assert(campaign.lights_ending == "wreckers" and not world.port("fort_merit").closed)
end

local function play_receiver()
  campaign.story_ending = "light"
  play("lights_03_left_luggage", { choose = "receiver" })
  tale.fail_once("lights_04_leading_lights", { rear = function(mission, trip)
    local m = mission.m
    if m.is_coming then player.ship:let_go() idle() else carry(trip, m.load, m.goal) end
  end })
  play_as_enemy("lights_04_leading_lights")
  play("lights_05_the_prize")
  assert(not is_offered("lights_06_mind_the_paint"))
  play("lights_11_paying_guest")
  play("lights_12_the_bell")
  grow()
  tale.fail_once("lights_13_the_launch", let_it_drift("swerve"))
  play("lights_13_the_launch")
  tale.branch(function()
    play("lights_14_the_lid", { choose = "post" })
    assert(world.port("false_light").name == "True Light" and is_offered("lights_15_mind_the_rock"))
  end)
  play("lights_14_the_lid", { choose = "clear" })
  assert(is_linked("tangle", "hook"))
  tale.fail_once("lights_15_mind_the_rock", { shut = with_crew("let_go", let_it_drift("shut").shut) })
  play("lights_15_mind_the_rock")
  assert(campaign.lights_ending == "receiver")
end

return {
  drivers = drivers,
  play = function()
    assert(player.teleport("last_orders") and not is_offered("lights_01_one_lamp"))
    tale.equip({ rank = "journeyman", hull = "capstan" })
    for _, id in ipairs(expert.usual_gear) do player.take_outfit(id) end
    assert(player.teleport("last_orders") and #player.ship.actives == 0)
    play("lights_01_one_lamp")
    play("lights_02_everybody_off")
    assert(game.save("before the choice"))
    play_wreckers()
    assert(game.load("before the choice"))
    play_receiver()
    assert(not autoplay.find("chapter_retry"))
  end,
}
