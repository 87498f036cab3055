-- Finding, surveying, berthing and selling a load, and what the receipt says of it.
local ARENA = vec(0, 60000)

local function await(what, seconds, happened)
  local deadline = sim.time + seconds
  while not happened() do
    assert(sim.time < deadline, "never happened: " .. what)
    sim.wait(0.1)
  end
end

local function reload()
  local before = sim.hash()
  assert(game.save("salvage") and game.load("salvage"))
  assert(sim.hash() == before, "loading changed the game")
end

local function scene(name, play)
  game.new()
  assert(player.takeoff())
  player.ship:place({ pos = ARENA, vel = { 0, 0 }, heading = 0 })
  play(player.ship)
  print(name)
end

-- A wreck that has a find is left as it is, so this one has nothing drawn at random.
local function plain_wreck(id, pos, vel)
  local wreck = world.spawn(id, { pos = pos, vel = vel })
  assert(wreck:add_find("find_spent"))
  return wreck
end

local function line_of(receipt, text)
  for _, line in ipairs(receipt.lines) do
    if line.text == text then return line end
  end
end

local function checked_receipt(paid)
  local receipt, credits, marks = player.receipt, 0, 0
  for _, line in ipairs(receipt.lines) do
    credits, marks = credits + line.credits, marks + (line.marks or 0)
  end
  assert(receipt.paid == paid and credits == paid and marks == receipt.marks and marks <= 10, "the sum is wrong")
  assert(#receipt.verdict > 0)
  return receipt
end

local function sell(load)
  local credits, offer = player.credits, world.appraise(load).offer
  assert(player.sell_salvage(load))
  assert(player.credits == credits + offer, "the offer was not what was paid")
  return checked_receipt(offer)
end

-- Sets a tug and its load coasting toward Haven's berth.
local function run_in(run)
  local berth = world.port("haven").berths[1]
  local way = vec(1, 0):rotated(berth.heading + (run.askew or 0))
  local pos = berth.pos - way * (run.from or 300) + way:rotated(90) * (run.off or 0)
  local load = run.load or plain_wreck("wreck_tug", pos)
  load:place({ pos = pos, vel = way * run.speed, heading = way:angle() })
  player.ship:place({ pos = pos + way * 110, vel = way * run.speed, heading = way:angle() })
  world.tether(player.ship, load)
  return load
end

local function berthed(run)
  game.new()
  assert(player.takeoff())
  local load = run_in(run)
  await("the berth", 80, function() return player.port end)
  return sell(load)
end

local function landed_with(load)
  player.ship:place({ pos = { 0, -500 }, vel = { 0, 0 } })
  load:place({ pos = { 0, -650 }, vel = { 0, 0 } })
  world.tether(player.ship, load)
  assert(player.travel("haven"))
  return load
end

---- Wrecks

scene("sixteen kinds of wreck, and no two alike", function(ship)
  local kinds, sprites, least, most = 0, {}, math.huge, 0
  for _, id in ipairs(world.ids("objects")) do
    local def = world.def("objects", id)
    if id:find("^wreck_") then
      local wreck = world.spawn(id, { pos = ship.pos + { 2000, 1000 * kinds } })
      assert(#wreck.sections >= 2 and not sprites[def.sprite], id)
      kinds, sprites[def.sprite] = kinds + 1, true
      least, most = math.min(least, 2 * def.radius), math.max(most, 2 * def.radius)
    end
  end
  assert(kinds >= 16 and least <= 30 and most >= 600)

  local ferries, conditions, finds = {}, {}, {}
  for i = 1, 40 do ferries[i] = world.spawn("wreck_ferry", { pos = ship.pos + { -2000, 300 * i } }) end
  sim.wait(0.5)
  for _, ferry in ipairs(ferries) do
    assert(not conditions[ferry.condition])
    conditions[ferry.condition] = true
    for _, find in ipairs(ferry.finds) do finds[find.id] = (finds[find.id] or 0) + 1 end
  end
  assert(finds.find_log == 40 and finds.find_survivors < 20 and finds.find_strongbox < 20 and finds.find_venting < 20)
end)

scene("a scan needs range and time, and a find goes with its section", function(ship)
  local wreck = world.spawn("wreck_ferry", { pos = ship.pos + { 600, 0 } })
  assert(wreck:add_find("find_strongbox", "bridge") and not pcall(wreck.add_find, wreck, "find_log", "ballroom"))
  assert(ship:set_target(wreck))
  sim.wait(3)
  assert(player.load_in_view == wreck and not wreck.surveyed and not wreck.finds[1].known)
  ship:place({ pos = wreck.pos - { 250, 0 } })
  sim.wait(1)
  reload()
  assert(not wreck.surveyed)
  sim.wait(1.2)
  assert(wreck.surveyed and wreck.finds[1].known and wreck.finds[1].section == "bridge")
  local pieces = wreck:cut("fore")
  assert(#pieces[1].finds == 0 and pieces[2].finds[1].id == "find_strongbox" and pieces[2].surveyed)
end)

---- The autopilot and the Match assist

scene("one key reaches a moving target, and matches it", function(ship)
  local wreck = plain_wreck("wreck_tug", ship.pos + { 3000, 500 }, { -30, 60 })
  assert(not player.go_to(), "there is nowhere to go")
  assert(ship:set_target(wreck) and player.go_to())
  sim.wait(3)
  reload()
  await("arrival", 60, function() return not player.autopilot end)
  assert(ship:distance(wreck) < 200 and (ship.vel - wreck.vel):length() < 2 and ship:harpoon(wreck))
end)

scene("a mark comes before the target", function(ship)
  local mark = ship.pos + { -1500, 900 }
  assert(ship:set_target(plain_wreck("wreck_tug", ship.pos + { 900, 0 })) and player.mark(mark) and player.go_to())
  await("arrival", 60, function() return not player.autopilot end)
  assert(ship:distance(mark) < 30 and ship.vel:length() < 2)
end)

scene("a ship that has just been beaten comes before a mission's marker, and later after it", function(ship)
  local prize = world.spawn("tick", { pos = ship.pos + { 0, 900 } })
  assert(player.begin_mission("story_01_still_warm") and prize:disable() and ship:set_target(prize) and player.go_to())
  await("arrival", 25, function() return not player.autopilot end)
  assert(ship:distance(prize) < 200)
  sim.wait(30)
  assert(player.go_to())
  sim.wait(8)
  assert(ship:distance(prize) > 500)
end)

scene("a hired escort passes under the load", function()
  assert(player.teleport("haven") and player.pay(50000) and player.hire("shrike") and player.takeoff())
  local ship, escort = player.ship, player.escorts[1]
  ship:place({ pos = ARENA, vel = { 0, 0 } })
  local load = plain_wreck("wreck_ferry", ARENA + { 200, 0 })
  world.tether(ship, load)
  escort:set_ai(nil)
  escort:set_assist("off")
  escort:place({ pos = load.pos + { 0, 200 }, vel = { 0, -100 } })
  sim.wait(4)
  assert(load.vel:length() < 0.1 and escort.pos.y < load.pos.y - 100)
end)

scene("landing drops the target", function(ship)
  assert(ship:set_target(plain_wreck("wreck_tug", ship.pos + { 900, 0 })) and player.teleport("haven"))
  assert(player.takeoff() and not ship.target and not player.go_to())
end)

scene("Match keeps station on the target only when asked", function(ship)
  local wreck = plain_wreck("wreck_tug", ship.pos + { 0, 400 }, { 70, 20 })
  assert(not player.match_target() and ship:set_target(wreck))
  ship:set_assist("match")
  sim.wait(3)
  assert(ship.vel:length() < 0.1 and player.match_target())
  sim.wait(4)
  reload()
  sim.wait(1)
  assert((ship.vel - wreck.vel):length() < 0.5 and player.match_target())
  sim.wait(5)
  assert(ship.vel:length() < 0.5)
end)

scene("a tow is handed over at the edge of a hard place", function(ship)
  local centre = ship.pos + { 3000, 0 }
  local place = world.hard_place({ pos = centre, radius = 800, name = "the teeth" })
  local load = plain_wreck("wreck_yacht", ship.pos - { 120, 0 })
  world.tether(ship, load)
  assert(player.go_to(centre))
  await("the hand-over", 90, function() return not player.autopilot end)
  assert(player.message:find("edge of the teeth") and load:distance(centre) > 800 and ship:distance(centre) < 1400)
  reload()

  ship:place({ pos = centre, vel = { 0, 0 } })
  load:place({ pos = centre - { 100, 0 }, vel = { 0, 0 } })
  assert(select(2, player.land()):find("the teeth"))
  assert(ship:let_go() and player.land(), "a ship with nothing in tow may go")
  world.tether(ship, load)
  place:remove()
  assert(player.land())
end)

---- Berths

do
  game.new()
  local yards = 0
  for _, id in ipairs(world.ids("ports")) do
    local port = world.port(id)
    -- The player's own yard has its berth before it buys anything.
    assert((#port.berths > 0) == (port.salvage > 0 or id == "own_yard"), id)
    for _, berth in ipairs(port.berths) do
      yards = yards + 1
      assert(player.teleport(port.system))
      player.ship:place({ pos = berth.pos, vel = { 0, 0 } })
      assert(#player.ship:nearby({ kind = "structure", range = 2 * berth.radius }) == 2, id .. " has no arms")
      assert(not player.ship:nearest({ kind = "wreck", range = 500 }), id .. "'s berth is blocked")
      assert((berth.pos - port.pos):length() > 700, id .. "'s berth is in the way of landing")
    end
  end
  assert(yards >= 10)
  print("every yard has a berth")
end

local best = berthed({ speed = 30 })
assert(best.by_hand and best.marks >= 9 and best.records[1] == "Your first load by hand" and player.bests.berthed == 1)
local hull = line_of(best, "Hull").credits
assert(math.abs(line_of(best, "Berthed by hand").credits - 0.3 * hull) <= 1)
reload()
assert(player.receipt.paid == best.paid and player.bests.paid == best.paid)

for text, run in pairs({
  ["Soft arrival"] = { speed = 90 },
  ["True line"] = { speed = 30, off = 50 },
}) do
  local receipt = berthed(run)
  assert(line_of(receipt, text).marks < 2 and receipt.marks < best.marks and receipt.paid < best.paid, text)
end
assert(line_of(berthed({ speed = 30, askew = 25 }), "True line").marks < 2)
assert(berthed({ speed = 30, askew = 180, from = 200 }).by_hand, "a berth is open at both ends")
assert(line_of(berthed({ speed = 100, from = 1700 }), "Hauled by hand").credits == math.floor(0.3 * hull + 0.5))

do
  local function tip_for(run)
    for _, line in ipairs(berthed(run).lines) do
      if line.text == "The yard's tip" then return line.credits end
    end
    return 0
  end
  assert(tip_for({ speed = 30 }) > 0 and tip_for({ speed = 100, off = 60 }) == 0, "only good marks are tipped")
end

scene("the pointer lets a load run in open water, and slows it for the berth", function(ship)
  local berth = world.port("haven").berths[1]
  local way = vec(1, 0):rotated(berth.heading)
  local function change_at(distance)
    ship:place({ pos = berth.pos + way * distance, vel = way * -180 })
    sim.tick()
    return player.cue.change:dot(way)
  end
  world.tether(ship, plain_wreck("wreck_launch", ship.pos + way * 100))
  assert(change_at(7000) < 5 and change_at(1300) > 40)
end)

scene("the pointer leads a tug back round an arm that its line is caught on", function(ship)
  local berth = world.port("haven").berths[1]
  local along = vec(1, 0):rotated(berth.heading)
  local function at(x, y) return berth.pos + along * x + along:rotated(90) * y end
  ship:place({ pos = at(-260, berth.radius + 60), vel = along * 20 })
  world.tether(ship, plain_wreck("wreck_launch", at(-200, 20)), { length = 600 })
  assert(player.cue.change:dot(along) > 0)
  sim.wait(14)
  assert(player.cue.change:dot(along) < -20)
end)

scene("gear moves with the pilot from ship to ship", function()
  assert(player.teleport("haven") and player.pay(500000))
  assert(player.give_outfit("bridle") and player.give_outfit("cutting_torch"))
  local function gear() return table.concat(player.ship.outfits, " "):match("bridle cutting_torch") end
  assert(player.buy_ship("capstan") and gear() and #player.locker == 0)
  assert(player.switch_ship(1) and player.ship.hull == "dray" and gear())
  assert(player.buy_ship("coracle", { trade_in = true }) and table.concat(player.locker, " ") == "bridle cutting_torch")
end)

scene("a berth lets a fast load by, and its arms are solid", function()
  local load = run_in({ speed = 130 })
  sim.wait(3.5)
  assert(not player.port and load.vel:length() > 125 and player.ship:let_go())
  local berth = world.port("haven").berths[1]
  local across = vec(0, 1):rotated(berth.heading)
  load:place({ pos = berth.pos + across * 300, vel = across * -30 })
  sim.wait(10)
  assert((load.pos - berth.pos):dot(across) > berth.radius)
end)

scene("a save in the berth's grip goes on to land", function()
  local load = run_in({ speed = 60 })
  await("the catch", 10, function() return load.vel:length() < 50 end)
  assert(not player.port)
  player.ship:control({ thrust = 1 })
  sim.tick()
  reload()
  await("the landing", 3, function() return player.port end)
  assert(sell(load).paid > hull * 1.5)
end)

scene("snatches and knocks cost marks", function(ship)
  local load = plain_wreck("wreck_tug", ship.pos - { 150, 0 })
  world.tether(ship, load, { strength = 36000, stiffness = 150000, max_stretch = 0.3 })
  sim.tick()
  ship:push({ 85 * ship.mass, 0 })
  sim.wait(0.7)
  assert(ship:let_go())
  world.spawn("site_rock", { pos = ARENA + { 0, 1000 } })
  load:place({ pos = ARENA + { 0, 800 }, vel = { 0, 80 } })
  sim.wait(2.5)
  assert(load.condition < 1)
  run_in({ load = load, speed = 30 })
  await("the berth", 30, function() return player.port end)
  local receipt = sell(load)
  assert(line_of(receipt, "Gentle line").marks == 1.5 and line_of(receipt, "Care").marks <= 1.5)
end)

---- The yard

scene("the autopilot earns the base rate, which condition scales", function(ship)
  local load = landed_with(plain_wreck("wreck_tug", ship.pos))
  assert(game.save("sound"))
  local receipt = sell(load)
  assert(not receipt.by_hand and receipt.paid == hull and player.bests.berthed == 0)
  assert(game.load("sound"))
  load:add({ armour = -load.armour / 2 })
  assert(load.condition == 0.5 and math.abs(sell(load).paid - hull * 0.625) <= 1)
end)

scene("sell, strip, restore or return", function(ship)
  local load = plain_wreck("wreck_tug", ship.pos)
  assert(load:add_find("find_navy_hawser") and load:add_find("find_papers_guild") and load:add_cargo({ ore = 3 }))
  landed_with(load)
  assert(player.pay(100000) and game.save("deals"))
  local credits, standing, deals = player.credits, world.standing("guild"), world.appraise(load)

  assert(player.strip(load) and checked_receipt(deals.strip.paid).paid < deals.offer)
  assert(player.locker[1] == "navy_hawser" and player.ship.cargo.ore == 3 and not load.alive)

  assert(game.load("deals") and player.return_salvage(load))
  assert(checked_receipt(player.credits - credits).paid == deals.finders_fee and deals.finders_fee < deals.offer)
  assert(deals.owner == "guild" and world.standing("guild") == standing + 3)

  assert(game.load("deals") and deals.restores == "dray" and player.restore(load))
  assert(player.credits == credits - deals.restoration and #player.hangar == 1)

  assert(player.takeoff())
  local piece = landed_with(plain_wreck("wreck_ferry", ARENA):cut("fore")[2])
  assert(not player.strip(piece) and not player.return_salvage(piece) and not player.restore(piece))
end)

---- Difficulty

local function at_each_level(setting, measure)
  local figures = {}
  for _, level in ipairs({ "easy", "normal", "hard" }) do
    game.new()
    assert(player.takeoff() and player.set_difficulty({ [setting] = level }))
    player.ship:place({ pos = ARENA, vel = { 0, 0 }, heading = 0 })
    reload()
    assert(player.difficulty[setting] == level)
    figures[#figures + 1] = measure(player.ship)
  end
  assert(figures[1] < figures[2] and figures[2] < figures[3], setting .. ": " .. table.concat(figures, " "))
end

at_each_level("damage", function(ship)
  local whole = ship.shield + ship.armour
  world.spawn("site_rock", { pos = ship.pos + { 200, 0 } })
  ship:place({ vel = { 80, 0 } })
  await("the crash", 5, function() return ship.vel.x < 40 end)
  return whole - ship.shield - ship.armour
end)

at_each_level("fragility", function(ship)
  local load = plain_wreck("wreck_tug", ship.pos + { 0, 150 }, { 90, 0 })
  world.tether(ship, load):cut()
  world.tether(ship, load, { length = 900 })
  world.spawn("site_rock", { pos = load.pos + { 250, 0 } })
  sim.wait(3)
  return 1 - load.condition
end)

at_each_level("aim", function(ship)
  local mark = plain_wreck("wreck_launch", ARENA + vec(380, 0):rotated(15))
  assert(ship:set_target(mark))
  ship:control({ fire = true })
  sim.wait(1.5)
  ship:control({})
  local misses = mark.condition == 1 and 1 or 0
  assert(ship:set_target(plain_wreck("wreck_launch", ARENA + { 0, 200 })))
  ship:harpoon()
  sim.wait(3)
  return misses + (#ship.tethers == 0 and 1 or 0)
end)

do -- Landing traffic makes for the very point at which a new pilot sits reading.
  game.new()
  assert(player.takeoff())
  local ship, nearest = player.ship, math.huge
  for _ = 1, 600 do
    sim.wait(0.1)
    local other = ship:nearest({ kind = "ship" })
    nearest = math.min(nearest, other and ship:distance(other) or math.huge)
  end
  assert(nearest < ship.radius and ship.vel:length() == 0, "traffic should pass under a ship at a port")
end

print("salvage: ok")
