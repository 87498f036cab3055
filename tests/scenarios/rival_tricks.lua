-- What rival salvagers do with their gear, the ways to trick them, and both of those in the salvage race.
local autoplay = require("autoplay")

local HOME = vec(0, 30000)
local RACE = "job_salvage_race"
local heard = {}

local function wait_until(what, seconds, condition)
  local deadline = sim.time + seconds
  while not condition() do
    assert(sim.time < deadline, "never happened: " .. what)
    sim.wait(0.1)
    heard[player.message or ""] = true
  end
end

local function pass(seconds)
  local ends = sim.time + seconds
  wait_until("the end", seconds + 1, function() return sim.time >= ends end)
end

local function was_said(words)
  for message in pairs(heard) do
    if message:find(words, 1, true) then return true end
  end
  return false
end

local function reload() assert(game.save("rival") and game.load("rival")) end

local function line_of(tug)
  for _, line in ipairs(tug.tethers) do
    if line.a == tug then return line.b end
  end
end

-- A new game, with the player watching a rival that is far from anything else.
local function begin(memory)
  game.new()
  heard = {}
  assert(player.takeoff())
  player.ship:place({ pos = HOME + { 1000, 1200 }, vel = { 0, 0 } })
  return world.spawn("capstan", { pos = HOME, faction = "salvors", ai = "tug", memory = memory })
end

-- A wreck that has a find is given no others at random.
local function wreck(id, x, y, find, spin)
  local made = world.spawn(id, { pos = HOME + { x, y }, spin = spin })
  assert(made:add_find(find or "find_log"))
  return made
end

local function await_line(tug, load) wait_until("a line", 90, function() return line_of(tug) == load end) end

local function await_home(load)
  wait_until("delivery", 150, function() return load:distance(HOME) < 350 and #load.tethers == 0 end)
end

local function hook(load, offset)
  player.ship:place({ pos = load.pos + (offset or { 0, 170 }), vel = load.vel })
  assert(player.ship:harpoon(load))
  wait_until("the player's line", 3, function() return line_of(player.ship) == load end)
end

local function give_tip(tug)
  assert(player.hail(tug))
  wait_until("an answer", 1, function() return player.talk end)
  reload()
  assert(player.answer("tip"))
end

do -- It picks by worth for mass, and hauls with the thruster.
  local tug = begin()
  wreck("lifeboat", 900, 600)
  local best = wreck("wreck_survey", 2400, 0)
  await_line(tug, best)
  wait_until("the thruster", 5, function() return was_said("hruster") end)
  reload()
  await_home(best)
end

do -- It cuts the prize off a heavy wreck, and takes only that.
  local tug = begin({ quota = 1 })
  local heavy = wreck("wreck_freighter", 2000, 0)
  wait_until("the torch", 60, function() return was_said("torch") end)
  reload()
  wait_until("a line", 60, function() return line_of(tug) end)
  local prize = line_of(tug)
  assert(prize.sections[1] == "bridge" and #prize.sections == 1 and #heavy.sections == 3)
  await_home(prize)
  pass(30)
  assert(#tug.tethers == 0 and heavy:distance(HOME) > 1500)
end

do -- It stops a tumbler before it hauls.
  local tug = begin()
  local tumbler = wreck("wreck_ferry", 2000, 0, "find_tumbling", 30)
  await_line(tug, tumbler)
  wait_until("the gyro to seize", 25, function() return #tumbler.finds == 0 end)
  assert(was_said("bridle") and tumbler:distance(HOME) > 1700)
  await_home(tumbler)
end

do -- It leaves a mission's load and the last few wrecks, but tows whatever a script names, whole.
  local tug = begin({ leaves = 1 })
  local last = wreck("hulk", 1500, 0)
  pass(30)
  assert(#last.tethers == 0 and tug:distance(HOME) < 100)
  local named = wreck("wreck_power", 1500, 600, "find_ammunition")
  tug:set_ai("tug", { home = HOME, load = named })
  await_home(named)
  assert(#named.sections == 3)
end

do -- In Verge it starts late, takes two, keeps out of the berth, and leaves the rest.
  game.new()
  assert(player.teleport("verge_station") and player.takeoff())
  player.ship:place({ pos = { 3500, 500 }, vel = { 0, 0 } })
  local berth, tug = world.port("verge_station").berths[1], nil
  for _, ship in ipairs(player.ship:nearby({ kind = "ship", range = 9000 })) do
    tug = ship.faction == "salvors" and ship or tug
  end
  local function count() return #tug:nearby({ kind = "wreck", range = 1e5, most = 50 }) end
  local before, start = count(), sim.time
  wait_until("ten minutes", 601, function()
    local load = line_of(tug)
    assert(not load or sim.time > start + 90, "it started early")
    assert(tug:distance(berth.pos) > 200 and (not load or load:distance(berth.pos) > 200), "it was in the berth")
    return sim.time > start + 600
  end)
  assert(count() < before and count() >= before - 2, before .. " became " .. count())
end

do -- It takes the big part of a wreck for the whole.
  local tug = begin()
  wreck("wreck_ferry", 1500, 900)
  local pieces = wreck("wreck_gunboat", 1500, 0):cut("ring")
  world.remove(pieces[2])
  assert(world.appraise(pieces[1]).worth < 1400)
  await_line(tug, pieces[1])
  wait_until("disappointment", 150, function() return was_said("good end is missing") end)
end

do -- It drops a good load for a decoy, but only once.
  local tug = begin()
  local good = wreck("wreck_survey", 3500, 0)
  await_line(tug, good)
  for round = 1, 2 do
    local offset = tug.pos - HOME
    local decoy = wreck("lifeboat", offset.x - 200, offset.y + 400)
    hook(decoy)
    pass(0.6)
    reload()
    player.ship:let_go()
    if round == 1 then
      await_line(tug, decoy)
      assert(#good.tethers == 0 and was_said("rubbish"))
    else
      wait_until("scorn", 2, function() return was_said("one of yours") end)
    end
  end
end

for _, find in ipairs({ "find_reactor", "find_ammunition" }) do -- It hooks a hazard, drops it and runs.
  local tug = begin()
  local hazard = wreck("wreck_gunboat", 3000, 0, find)
  await_line(tug, hazard)
  wait_until("a fright", 12, function() return was_said("Dropping it") end)
  reload()
  wait_until("a safe distance", 30, function() return tug:distance(hazard) > 1000 end)
  pass(70)
  assert(#hazard.tethers == 0)
end

do -- Cut on its line, a wreck leaves it with the wrong half.
  local tug = begin({ quota = 1 })
  local ferry = wreck("wreck_ferry", 3000, 0)
  await_line(tug, ferry)
  pass(1)
  local prize = ferry:cut("fore")[2]
  await_home(ferry)
  assert(was_said("big half") and #prize.tethers == 0)
end

local function anchor(tug, load)
  world.spawn("site_rock", { pos = load.pos + load.vel * 0.6 + { 0, 450 } })
  hook(load)
  assert(player.ship:activate("rock_anchor"))
  wait_until("it to give up", 2, function() return #tug.tethers == 0 end)
  pass(1)
end

do -- It gives up a load that is anchored.
  local tug = begin()
  assert(player.give_outfit("rock_anchor"))
  local load = wreck("hulk", 3000, 0)
  await_line(tug, load)
  anchor(tug, load)
  assert(was_said("anchored"))
  player.ship:activate("rock_anchor")
  pass(40)
  assert(#load.tethers == 0)
end

do -- A false tip works once, and the whole firm remembers.
  local tug = begin()
  local load = wreck("hulk", 2000, 0)
  await_line(tug, load)
  give_tip(tug)
  wait_until("it to go", 60, function() return tug:distance(load) > 3000 and #load.tethers == 0 end)
  reload()
  local other = world.spawn("dray", { near = player.ship, faction = "salvors", ai = "tug", memory = { wait = 60 } })
  assert(player.hail(other))
  pass(1)
  assert(not player.talk and was_said("heard about your liner"))
end

local function begin_race(trick, sectioned)
  for seed = 1, 200 do
    game.new({ seed = seed })
    for _, offer in ipairs(player.offers) do
      if offer.id == RACE and offer.m.trick == trick and (offer.m.cut ~= nil) == sectioned then
        heard = {}
        assert(player.accept(offer) and player.takeoff())
        return autoplay.find(RACE).m
      end
    end
  end
  error("no such race")
end

local function objective_has(words) return autoplay.find(RACE).objective:find(words, 1, true) end

do -- In the race, Vane torches off the prize, which is then the load. No other rival touches it.
  local m = begin_race("torch", true)
  local other = world.spawn("dray", { pos = m.load.pos + { 700, 0 }, faction = "traders", ai = "tug" })
  wait_until("the warning", 40, function() return objective_has("torches") end)
  reload()
  wait_until("Vane's line", 90, function() return line_of(m.rival) end)
  local prize = autoplay.find(RACE).m.load
  assert(line_of(m.rival) == prize and prize.sections[1] == m.cut.section and prize.reserved)
  assert(line_of(other) ~= prize and line_of(other) ~= m.load and objective_has("line"))
  world.remove(other)
  assert(game.save("torched"))
  wait_until("Vane to win", 200, function() return player.mission(RACE) == "failed" end)
  assert(game.load("torched"))
  wait_until("a second line", 100, function() return autoplay.hook(prize) end)
  assert(autoplay.play(RACE, { saving = true }))
end

-- Flies the player alongside a moving wreck with ordinary controls, and torches a seam.
local function torch(load, cut)
  local ship = player.ship
  assert(player.give_outfit("cutting_torch"))
  wait_until("the cut", 90, function()
    local seam = load:seam_pos(cut.seam)
    if not seam then return true end
    local along, across = (load:section_pos(cut.section) - seam):unit(), load.vel:unit():rotated(90)
    local way = seam + along * 30 + across * ((ship.pos - seam):dot(across) < 0 and -95 or 95) - ship.pos
    local change = (load.vel + way * 0.7 - ship.vel):rotated(-ship.heading) / 30
    local nose = way:length() > 300 and way or load.vel
    local turn = ((nose:angle() - ship.heading + 180) % 360 - 180) / 20
    ship:control({ thrust = change.x, strafe = change.y, turn = turn })
    if ship:distance(seam) < 120 and ship.actives[1].ready then ship:activate("cutting_torch") end
  end)
  ship:hold()
end

do -- Vane hauls the whole wreck, and each trick wins it back.
  local m = begin_race("thruster", true)
  await_line(m.rival, m.load)
  pass(1)
  assert(objective_has("wrong half") and game.save("behind"))
  for name, trick in pairs({
    cut = function() torch(m.load, m.cut) end,
    decoy = function()
      local decoy = world.spawn("lifeboat", { pos = m.rival.pos + { 0, 500 }, vel = m.rival.vel })
      assert(decoy:add_find("find_log"))
      hook(decoy)
      pass(0.6)
      player.ship:let_go()
      await_line(m.rival, decoy)
    end,
    tip = function()
      player.ship:place({ pos = m.load.pos + { 0, 900 } })
      give_tip(m.rival)
    end,
    anchor = function()
      assert(player.give_outfit("rock_anchor"))
      anchor(m.rival, m.load)
      pass(1)
      assert(player.ship:activate("rock_anchor"))
    end,
  }) do
    assert(game.load("behind"))
    trick()
    pass(25)
    local now = autoplay.find(RACE).m
    assert(now.tricked and line_of(m.rival) ~= now.load, name)
    assert((now.load ~= m.load) == (name == "cut"), name)
    reload()
    assert(autoplay.play(RACE))
  end
end

print("rival_tricks: ok")
