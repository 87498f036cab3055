-- Plays the twelve side stories to both of their endings, in a Dray.
local tale = require("tale")

local RESPONSE = 0.25 -- s, as `tale.steer` has it
local STILL = vec(0, 0)

local function clamp(value, low, high) return math.max(low, math.min(value, high)) end
local shortened = require("chapters").capped
local wrapped = require("chapters").signed

-- Thrusts for a change of velocity, and runs the winch toward a length.
local function steer(change, length)
  local ship, line = player.ship, player.ship.tethers[1]
  local push = change / RESPONSE - world.pull(ship.pos, ship.vel)
  local along, most = push:rotated(-ship.heading), ship.thrust / ship.mass
  ship:control({
    thrust = along.x / (along.x > 0 and most or most * 0.83), strafe = along.y / (most * 0.67),
    turn = clamp(wrapped(push:angle() - ship.heading) / 12, -1, 1),
    winch = line and length and clamp((line.length - length) / 20, -1, 1) or 0,
  })
end

local function fly(pos, vel, speed, length)
  steer(vel + shortened(pos - player.ship.pos, speed) - player.ship.vel, length)
end

-- Goes round to the side of the load that `way` points to, and gives it the acceleration `need` from there.
-- `gain` is what is left of that after dust and gravity, which the tug must match.
local function pull(load, way, need, length, gain)
  local ship, line = player.ship, player.ship.tethers[1]
  local out = (ship.pos - load.pos):unit()
  local off, across = wrapped(way:angle() - out:angle()), out:rotated(90)
  local slack = line.length - (line.path[1] - line.path[#line.path]):length()
  local effort = need * math.max(math.cos(math.rad(off)), 0) ^ 2
  local force = effort * load.mass / ship.mass + (gain and math.max(gain:dot(out), 0) or effort)
  local radial = clamp(slack - (effort > 0.3 and 0 or 12), effort > 0.3 and 0 or -15, 18)
    + math.min(RESPONSE * force, slack > 8 and 12 or 45)
    - RESPONSE * (ship.vel - load.vel):dot(across) ^ 2 / ship:distance(load)
  local round = clamp(math.rad(off) * ship:distance(load) * 1.3, -85, 85)
  steer(load.vel + out * radial + across * round - ship.vel, length or 120)
end

local function lead(load, vel, most, length)
  local need = shortened((vel - load.vel) / 1.5 - world.pull(load.pos, load.vel), most or 40)
  pull(load, need:length() > 1 and need or player.ship.pos - load.pos, need:length(), length,
    need + world.pull(load.pos, load.vel))
end

local function bring(load, pos, speed)
  if load:distance(pos) < 60 then return steer(STILL - player.ship.vel) end
  lead(load, shortened((pos - load.pos) / 5, speed or 55))
end

-- Makes a driver that first gets a line on the story's load.
local function hooked(work)
  return function(mission, trip)
    if tale.hook(trip, mission.m.load) then work(mission.m, trip, mission.m.load) end
  end
end

-- The town goes round a circle, so the pub overtakes on the outside.
local function keep_station(key)
  return hooked(function(m, _, pub)
    local middle = vec(-700, -3200)
    local out, goal = pub.pos - middle, m[key] - middle
    local lag = wrapped(goal:angle() - out:angle())
    local radius = key == "front" and lag > 12 and 1080 or goal:length()
    local pace = math.rad(2) * out:length() + clamp(lag * 2.5, -22, 28)
    lead(pub, out:unit():rotated(90) * pace + out:unit() * clamp((radius - out:length()) / 5, -25, 25), 18, 100)
  end)
end

local function stir(strength)
  return hooked(function(m, trip, bag)
    local out, radius = player.ship.pos - m.pot, m.strength < strength and 310 or 600
    trip.is_clear = trip.is_clear or m.strength >= strength and math.abs((bag.pos - m.pot):angle()) < 45
    if trip.is_clear then return bring(bag, m.saucer) end
    local vel = out:unit():rotated(90) * 60 + out:unit() * clamp(radius - out:length(), -60, 60)
    steer(vel - player.ship.vel, 245)
  end)
end

-- The tug leads the clapper at the bell, and steps aside to let it through.
local function ring(is_last_loud)
  return hooked(function(m, trip, clapper)
    local is_loud = m.note % 2 == 1 or m.note == 4 and is_last_loud
    local way, ship = m.bell - clapper.pos, player.ship
    local closing = clapper.vel:dot(way:unit())
    if trip.note ~= m.note or trip.aside and closing < 6 then
      trip.note, trip.aside, trip.backing = m.note, nil, way:length() < 480
    end
    if trip.backing then
      local middle = (m.bells[1].pos + m.bells[2].pos + m.bells[3].pos) / 3
      trip.backing = way:length() < 560
      lead(clapper, (middle + (middle - m.bell):unit() * 200 - clapper.pos):unit() * 50)
    elseif trip.aside or way:length() < (is_loud and 400 or 310) then
      trip.aside = trip.aside or ((ship.pos - clapper.pos):dot(way:rotated(90)) > 0 and 1 or -1)
      fly(clapper.pos + way:unit():rotated(trip.aside * 100) * 150, clapper.vel, 110, 260)
    else
      lead(clapper, way:unit() * (is_loud and 90 or 42))
    end
  end)
end

local function curl(aims)
  return function(mission, trip)
    local m, ship = mission.m, player.ship
    local block, aim = m.load, m.button + aims[#m.played + 1]
    if trip.thrown == block.serial and block.vel:length() > 2 then
      local way = block.vel:unit()
      return fly(block.pos + way:rotated(90) * 220, way * (ship:distance(block) < 190 and 90 or 0), 120)
    elseif not tale.hook(trip, block) then
      return
    end
    local way = aim - block.pos
    local left = way:length() - block.vel:dot(way:unit()) / 0.2
    if left < 0 or block:distance(m.button) < 460 then
      trip.thrown = block.serial
      ship:let_go()
      return
    end
    lead(block, way:unit() * math.min(block.vel:length() + 25, 125))
  end
end

local function creep(key)
  return hooked(function(m, _, mountain)
    local way = m[key] - mountain.pos
    if m.left < math.log(math.max(mountain.vel:length(), 5) / 5) / 0.35 + 0.3 and m.left > -3.9 then
      return pull(mountain, way, 0, 170)
    end
    pull(mountain, way, way:length() - mountain.vel:length() / 0.35 > 40 and 16 or 0, 170)
  end)
end

local function carry(key)
  return hooked(function(m, _, load) bring(load, m[key]) end)
end

-- The tug hovers over the load, and follows its swing to damp it.
local function hang(key)
  return hooked(function(m, _, load)
    local way, ship = m[key] - load.pos, player.ship
    if way:length() > 330 then return bring(load, m[key], 35) end
    local over = load.pos + vec(0, ship:distance(load)) - ship.pos
    steer(shortened(way / 6, 20) + shortened(over * 0.5, 50) - ship.vel, 120)
  end)
end

-- The dog goes wide round the sheep until it is behind the one that is furthest from the pen.
local function herd(key)
  return hooked(function(m, trip, dog)
    local pen = m[key]
    if not trip.sheep or m.pens[trip.sheep] then
      trip.sheep = nil
      for place, sheep in ipairs(m.sheep) do
        if not m.pens[place] and (not trip.sheep or dog:distance(sheep) < dog:distance(m.sheep[trip.sheep])) then
          trip.sheep = place
        end
      end
    end
    local sum, count = STILL, 0
    for place, sheep in ipairs(m.sheep) do
      if trip.sheep and not m.pens[place] and sheep:distance(m.sheep[trip.sheep]) < 250 then
        sum, count = sum + sheep.pos, count + 1
      end
    end
    if count == 0 then return end
    local flock = sum / count
    local out, behind = dog.pos - flock, (flock - pen):unit()
    local off = wrapped(behind:angle() - out:angle())
    local goal = flock + out:unit():rotated(clamp(off * 1.5, -45, 45)) * (math.abs(off) > 40 and 420 or 130)
    lead(dog, shortened((goal - dog.pos) / 2.5, 65), 60, 70)
  end)
end

local function swing(sense)
  return hooked(function(_, _, bob)
    local way = vec(-1, -0.15)
    pull(bob, way, clamp(bob.vel:dot(way) * sense + (sense > 0 and 3 or 0), 0, 6.5), 200)
  end)
end

local function whirl(key)
  return function(mission, trip)
    local m, ship = mission.m, player.ship
    local booth, middle = m.load, m.cab - vec(0, 1000)
    if trip.thrown == booth.serial then
      return fly(middle + vec(-60, 0), STILL, 40)
    elseif not tale.hook(trip, booth) then
      return
    end
    local out = (ship.pos - booth.pos):unit()
    local across = out:rotated(90)
    local speed = (booth.vel - ship.vel):dot(across)
    local vel = speed < 40 and booth.vel:length() < 45 and across * -60 + out * 15
      or out * clamp((115 - booth.vel:length()) * 0.8 + 10, 0, 40)
    steer(vel + shortened((middle - ship.pos) * 0.2, 30) - ship.vel, 130)
    if math.abs(m.turned) > 730 and math.abs(wrapped((m[key] - booth.pos):angle() - booth.vel:angle())) < 5 then
      trip.thrown = booth.serial
      ship:let_go()
    end
  end
end

local drivers = {
  side_pub = { serve = keep_station("hatch"), hitch = keep_station("front") },
  side_tea = { stir = stir(102) },
  side_bells = { ring = ring(true) },
  side_curling = { curl = curl({ { -10, 0 }, { -45, 115 }, { -45, -115 } }) },
  side_mountain = { creep = creep("hall") },
  side_tonne = { tonne = hang("upper"), stand = carry("stand"), dusters = hang("lower") },
  side_sheep = { herd = herd("steerage") },
  side_tooth = {
    rock = hooked(function(m, _, tooth)
      local out = player.ship.pos - tooth.pos
      local off = wrapped((m.spot - tooth.pos):angle() - out:angle())
      local taut = player.ship.tethers[1].tension > 100
      steer(out:unit() * (taut and math.abs(off) < 20 and 20 or 12) + out:unit():rotated(90) * clamp(off * 3, -60, 60)
        - player.ship.vel, 200)
    end),
    snatch = hooked(function(_, trip, tooth)
      local start = tooth.pos + vec(130, 0)
      trip.run_until = player.ship:distance(start) < 20 and sim.time + 3 or trip.run_until or 0
      if sim.time < trip.run_until then steer(vec(75, 0) - player.ship.vel) else fly(start, STILL, 60, 200) end
    end),
    answer = carry("post"),
  },
  side_pendulum = { stop = swing(-1), start = swing(1) },
  side_sign = {
    draw = hooked(function(m, _, sower) lead(sower, (m.corner - sower.pos):unit() * 36, nil, 70) end),
  },
  side_pike = {
    troll = hooked(function(m, _, trunk)
      local out = trunk.pos - m.pool
      lead(trunk, (out:unit():rotated(-90) + out:unit() * clamp((300 - out:length()) / 80, -3, 1)):unit() * 34)
    end),
    play = hooked(function(m, _, trunk)
      if m.left < 0.75 then return player.ship:control({}) end
      local out = (player.ship.pos - trunk.pos):unit()
      local way = (m.net - m.pike.pos):unit()
      pull(trunk, way, out:dot(way) > 0.5 and m.pike.vel:length() < 50 and 60 or 5)
    end),
  },
  side_time = { first = whirl("cab"), second = whirl("ferry") },
}

-- Drags the load off the ground.
local run_off = hooked(function(_, _, load) lead(load, vec(0, -150), 45) end)

-- Each story has its ending, then the other ending and how to reach it, and perhaps a way to fail.
local STORIES = {
  { "side_pub", "first", "last", { drivers = { hitch = keep_station("back") } }, { serve = run_off } },
  { "side_tea", "strong", "weak", { drivers = { stir = stir(61) } }, { stir = stir(200) } },
  { "side_bells", "loud", "soft", { drivers = { ring = ring(false) } }, { ring = run_off } },
  { "side_curling", "won", "lost", { drivers = { curl = curl({ { -30, 128 }, { -95, -88 }, { 55, -115 } }) } } },
  { "side_mountain", "servants", "bathroom", { drivers = { creep = creep("bathroom") } },
    { creep = hooked(function(_, _, mountain) lead(mountain, vec(-20, 0)) end) } },
  { "side_tonne", "thumb", "fair", { drivers = { dusters = hang("upper") } }, { tonne = run_off } },
  { "side_sheep", "steerage", "first", { drivers = { herd = herd("first") } }, { herd = run_off } },
  { "side_tooth", "posted", "crowned", { drivers = { answer = carry("forge") } }, { answer = run_off } },
  { "side_pendulum", "right", "kept", { choices = { ask = "kept" } } },
  { "side_sign", "house", "question", { choices = { choose = "question" } }, { draw = run_off } },
  { "side_pike", "signed", "badged", { choices = { landed = "badged" } }, { troll = run_off } },
  { "side_time", "gone", "back", { drivers = { second = whirl("window") } } },
}

-- What a story may change in its system, as text. Gallows is left alone, and its story marks Nettle.
local function marks(id)
  local home = id == "side_time" and "smith" or world.def("missions", id).offer.port
  local system = world.def("systems", world.port(home).system)
  local port = ((system.planets or {})[home] or system.stations[home]).port
  return ("%s %s %s"):format(port.description, port.market.spirits, (system.stations or {})[id] ~= nil)
end

local function play_story(story)
  local id, ending, other, other_way, spoilers = table.unpack(story)
  local before, other_marks = marks(id), nil
  if spoilers then tale.fail_once(id, spoilers) end
  tale.branch(function()
    tale.play(id, other_way)
    assert(campaign[id] == other, ("%s ended as %s, and not %s"):format(id, campaign[id], other))
    other_marks = marks(id)
  end)
  tale.play(id)
  assert(campaign[id] == ending, ("%s ended as %s, and not %s"):format(id, campaign[id], ending))
  assert(marks(id) ~= before and other_marks ~= before and marks(id) ~= other_marks, id .. " left no mark of its own")
  assert(player.has_outfit("bridle"), id .. " kept the bridle")
end

return {
  drivers = drivers,
  play = function()
    for _, story in ipairs(STORIES) do
      play_story(story)
    end
  end,
}
