-- Has the expert play the stories' missions with only a player's controls, and counts the time at the keyboard.
-- Each story has a plan, `tale_NAME.lua`, which gives `drivers` by mission and stage, and a function `play`.
local autoplay, coverage, hands = require("autoplay"), require("coverage"), require("hands")
local survey, expert = require("site_survey"), require("tug_pilots").expert

local tale = { drivers = {}, times = {}, played = {}, saving = false }

local TIME_IN_PORT = 30 -- s
local CRUISING = 130 -- m/s. A run through open water at more than this is distance, and is not counted.
local PATIENCE = 420 -- s for one stage
local SKIPPERS = { { "skipper_okoro", "haven" }, { "skipper_marlow", "verge_station" } }

local function nearest(ships)
  local best
  for _, ship in ipairs(ships) do
    if autoplay.has_in_tow(ship) then return ship end
    best = (not best or player.ship:distance(ship) < player.ship:distance(best)) and ship or best
  end
  return best
end

-- Flies to a load and harpoons it. Returns whether the line is on.
function tale.hook(trip, load)
  if autoplay.has_in_tow(load) then return true end
  if #player.ship.tethers > 0 and not player.port then player.ship:let_go() end
  hands.fetch(expert, trip, load)
  return false
end

-- Hooks a load and follows the pointer with it, to a port or to a point that the mission marks.
function tale.haul(trip, load, to)
  trip.load, trip.port, trip.mark = load, type(to) == "string" and to or nil, type(to) ~= "string" and to or nil
  if not tale.hook(trip, load) then return end
  if player.port then return player.takeoff() end
  if trip.port and not player.cue then return autoplay.head_for(trip.port) end
  hands.command_crew(trip)
  if player.autopilot and player.cue and not player.ship.arriving then player.ship:control({ winch = 0.1 }) end
  hands.haul(expert, trip)
  local line = player.ship.tethers[1]
  -- A line that bit from close by leaves no room to get behind the load.
  if player.cue and not player.autopilot and line and line.length < load.radius + 70 and not trip.short then
    player.ship:control({ winch = -1 })
  end
end

-- Thrusts for a change of velocity, with every thruster.
function tale.steer(trip, change) expert.steer(trip, change) end

-- Flies by hand to a point that moves at `vel`, no faster than `speed` against it.
function tale.fly_to(trip, pos, vel, speed) hands.fly_to(expert, trip, vec(pos), vec(vel or { 0, 0 }), speed or 90) end

-- Has the autopilot fly to a ship or a point in a system.
function tale.go_to(system, place)
  if autoplay.fly_in(system) and not player.autopilot then player.go_to(place) end
end

-- Closes on a ship, and fires when the nose is on it.
function tale.fight(foe)
  if not autoplay.fly_in(foe.system) then return end
  local ship = player.ship
  local gap = foe.pos - ship.pos
  local off = ((gap + (foe.vel - ship.vel) * (gap:length() / 900)):angle() - ship.heading + 180) % 360 - 180
  local change = (foe.vel - ship.vel + gap:unit() * math.min((gap:length() - 220) / 2, 200)):rotated(-ship.heading) / 20
  ship:set_target(foe)
  ship:control({
    turn = math.max(-1, math.min(off / 10, 1)), thrust = math.max(-1, math.min(change.x, 1)),
    strafe = math.max(-1, math.min(change.y, 1)), fire = math.abs(off) < 8 and gap:length() < 550,
  })
end

local function fight_nearest(goal) tale.fight(nearest(goal.ships)) end

local function come_alongside(act)
  return function(goal)
    local ship = nearest(goal.ships)
    if not act(ship) then tale.go_to(ship.system, ship) end
  end
end

local GOALS = {
  hook = function(goal, trip) tale.hook(trip, nearest(goal.ships)) end,
  tow = function(goal, trip) tale.haul(trip, nearest(goal.ships), goal.port or goal.pos or "haven") end,
  visit = function(goal)
    if goal.pos then tale.go_to(goal.system, goal.pos) else autoplay.fly_in(goal.system) end
  end,
  approach = come_alongside(function() return false end),
  hail = come_alongside(function(ship) return player.hail(ship) end),
  board = come_alongside(function(ship)
    return player.ship:distance(ship) < ship.radius + 200 and (player.ship.order == "board" or player.ship:board(ship))
  end),
  destroy = fight_nearest, defeat = fight_nearest, disable = fight_nearest,
  survive = function() return player.port and player.takeoff() end,
  none = function(goal, _, mission)
    if mission.stage_id == "search" and mission.m.pos then
      tale.go_to(mission.m.system, mission.m.pos)
    else
      autoplay.fly_in(goal.system or world.system)
    end
  end,
}

-- Does the next thing toward a stage's goal.
function tale.drive(mission, trip)
  local way = GOALS[mission.goal.kind]
  if way then way(mission.goal, trip, mission) else autoplay.drive(mission) end
end

-- Time under the autopilot is left out, so that distance adds nothing.
local function count(time, trip)
  local ship, passed = player.ship, sim.time - (trip.counted_at or sim.time)
  local load = player.loads[1]
  trip.counted_at = sim.time
  time.seconds = time.seconds + (player.port and not trip.was_landed and TIME_IN_PORT or 0)
  trip.was_landed = player.port ~= nil
  if player.port or player.autopilot or ship.arriving or load and load.vel:length() > CRUISING then return end
  time.seconds, time.by_hand = time.seconds + passed, time.by_hand + (load and passed or 0)
end

-- In a branch, takes the offer that a failure at this checkpoint would bring, and sees the stage begin again.
local function try_checkpoint(id, point)
  tale.branch(function()
    assert(player.abort(id))
    campaign.retry_mission, campaign.retry_stage, campaign.retry_place = id, point.stage, point.place
    campaign.retry_x, campaign.retry_y, campaign.retry_heading = point.pos.x, point.pos.y, point.heading
    assert(player.begin_mission("chapter_retry") and autoplay.end_talk())
    sim.wait(2)
    local again = assert(autoplay.find(id), ("%s failed at once from %s"):format(id, point.stage))
    assert(not again.fault, again.fault)
    assert(again.m.checkpoint and player.ship.alive, ("%s did not begin again from %s"):format(id, point.stage))
  end)
end

local function on_stage(choices)
  return function(mission)
    local point = mission.m.checkpoint
    coverage.note(mission, choices and choices[mission.stage_id])
    if tale.saving and not tale.is_aside and point and point.stage == mission.stage_id then
      try_checkpoint(mission.id, point)
    end
    if tale.on_stage then tale.on_stage(mission) end
  end
end

-- Plays a mission that has only talk left, and takes these choices.
function tale.talk_through(id, choices)
  assert(autoplay.play(id, { saving = tale.saving, choices = choices, on_stage = on_stage(choices) }))
end

-- Plays a mission that is under way. Returns what `autoplay.play` does, and the time.
function tale.finish(id, options)
  options = options or {}
  local time, trip = { id = id, seconds = 0, by_hand = 0 }, { was_landed = true }
  local function drive(mission)
    if trip.turn ~= mission.turn then
      trip = { turn = mission.turn, counted_at = trip.counted_at, was_landed = trip.was_landed }
    end
    local stage, order = mission.stage_id, player.ship.order
    local driver = (options.drivers or {})[stage] or (tale.drivers[id] or {})[stage] or tale.drive
    trip.m = mission.m
    count(time, trip)
    driver(mission, trip)
    local given = player.ship.order
    assert(given == order or given == "none" or given == "board" or player.autopilot or player.port,
      ("%s gave the order '%s', which no key does"):format(stage, given))
    if tale.watch then tale.watch(mission) end
  end
  local done, why = autoplay.play(id, {
    saving = tale.saving, choices = options.choices, on_stage = on_stage(options.choices), step = expert.look,
    patience = options.patience or PATIENCE, drivers = setmetatable({}, { __index = function() return drive end }),
  })
  count(time, trip)
  return done, why, time
end

local function accept(id, options)
  local port = options.port or world.def("missions", id).offer.port
  assert(not port or player.port == port or player.teleport(port))
  player.repair()
  player.refuel()
  if not autoplay.find(id) then
    local accepted, why = player.accept(id, options.answer)
    assert(accepted, ("%s: %s"):format(id, why))
  end
end

-- Goes to the port that offers a mission, accepts it and plays it to its end. The options are `port`, `answer` for the
-- offer, `choices` and `drivers` by stage, and `patience`.
function tale.play(id, options)
  options = options or {}
  accept(id, options)
  local done, why, time = tale.finish(id, options)
  assert(done, ("%s: %s"):format(id, why))
  tale.played[id] = true
  tale.times[#tale.times + 1] = not tale.is_aside and time or nil
end

-- Plays another way that things could go, and comes back. Its time is not counted.
function tale.branch(play)
  local was_aside, depth = tale.is_aside, (tale.depth or 0) + 1
  assert(game.save("branch " .. depth))
  tale.is_aside, tale.depth = true, depth
  play()
  tale.is_aside, tale.depth = was_aside, depth - 1
  assert(game.load("branch " .. depth))
end

-- In a branch, fails a mission with the `spoilers` as drivers, takes the offer to try again, and finishes it.
function tale.fail_once(id, spoilers, options)
  options = options or {}
  tale.branch(function()
    accept(id, options)
    local done, why = tale.finish(id, { drivers = spoilers, choices = options.choices, patience = options.patience })
    assert(not done and why:find("it failed"), ("%s did not fail: %s"):format(id, why))
    assert(autoplay.find(id), id .. " was not offered again at once")
    done, why = tale.finish(id, options)
    assert(done, ("%s, tried again: %s"):format(id, why))
  end)
end

-- Gives the player what a pilot would have by now: a `rank`, a `hull`, `gear`, and tugs for a `crew` of one or two.
function tale.equip(kit)
  if kit.rank then
    survey.earn(kit.rank)
    assert(player.pay(math.max(50000 - player.credits, 0)))
  end
  for place, hull in ipairs(kit.crew or {}) do
    local who, port = table.unpack(SKIPPERS[place])
    player.build("yard_canteen")
    assert(player.teleport(port) and player.give_ship(hull))
    assert((player.skippers[place] or player.hire_skipper(who)) and player.assign_skipper(who, #player.hangar))
  end
  if kit.hull then
    assert(player.teleport("haven") and player.give_ship(kit.hull) and player.switch_ship(#player.hangar))
  end
  for _, id in ipairs(kit.gear or {}) do
    assert(player.has_outfit(id) or player.give_outfit(id))
  end
end

-- Counts a mission as done by playing only its last stage, for a story that follows it.
function tale.skip(id, stage)
  assert(player.begin_mission(id, stage))
  assert(autoplay.play(id))
end

-- Plays a story's plan from a new game, and returns the times of its missions.
function tale.run(name, saving)
  local plan = require("tale_" .. name)
  tale.drivers, tale.times, tale.saving = plan.drivers or {}, {}, saving
  game.new({ seed = 1 })
  tale.equip({ gear = expert.usual_gear })
  coverage.reset()
  plan.play(tale)
  coverage.check()
  return tale.times
end

-- Does the same, and prints each mission's seconds at the keyboard, and those with a load by hand.
function tale.report(name, saving)
  for _, time in ipairs(tale.run(name, saving)) do
    print(("%s %.0f %.0f"):format(time.id, time.seconds, time.by_hand))
  end
end

return tale
