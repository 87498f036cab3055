-- Making a living: markets, outfitters, shipyards, salvage, escorts, jumps and ways out of trouble.
local MOST_CREDITS = 4000000000000000000
local JUMP_FUEL, FUEL_PER_TONNE = 25, 0.03

local function length(v) return math.sqrt(v.x ^ 2 + v.y ^ 2) end

local function near(value, wanted, slack, what)
  local close = math.abs(value - wanted) <= slack
  if not close then error(("%s is %s, not %s"):format(what, value, wanted), 2) end
end

local function has(list, wanted)
  for _, item in ipairs(list) do
    if item == wanted then return true end
  end
  return false
end

local function set_credits(credits) assert(player.pay(credits - player.credits)) end

local function new_pilot(credits)
  assert(game.new({ pilot = "Test", danger = false }))
  set_credits(credits or player.credits)
end

-- The change in the player's money from an action that must succeed.
local function gain(action, ...)
  local before = player.credits
  assert(action(...))
  return player.credits - before
end

-- By an error or by returning false, for this reason, with nothing in the world changed.
local function refused(reason, action, ...)
  local before = sim.hash()
  local ran, result, why = pcall(action, ...)
  assert(not (ran and result), "it was allowed, though " .. reason)
  why = tostring(ran and why or result)
  assert(why:find(reason, 1, true), ("it was refused with '%s', not '%s'"):format(why, reason))
  assert(sim.hash() == before, "a refusal changed the world: " .. why)
end

-- Swaps the player's ship for this one, and lands it at the same port.
local function board(hull, options)
  local port, old = player.port, player.ship
  assert(player.takeoff())
  options = options or {}
  options.pos = old.pos
  player.fly(world.spawn(hull, options))
  world.remove(old)
  assert(player.travel(port))
  return player.ship
end

-- Takes off, if need be, with this on a line astern.
local function take_in_tow(hull, options)
  assert(not player.port or player.takeoff())
  local ship = player.ship
  options = options or {}
  options.pos = { ship.pos.x, ship.pos.y - 260 }
  local load = world.spawn(hull, options)
  return load, world.tether(ship, load, { strength = 36000 })
end

local function tow_in(hull, options)
  local port = player.port
  local load = take_in_tow(hull, options)
  assert(player.travel(port))
  assert(has(player.towed, load), load.name .. " was not towed in")
  return load
end

-- Sells every outfit that this port will take.
local function strip()
  for slot = 1, 64 do player.fit(slot, nil) end
end

local function fly_clear_of_traffic()
  assert(player.takeoff())
  player.ship:move_to({ 0, 12000 })
  sim.wait(75)
  near(player.ship:distance({ 0, 12000 }), 0, 50, "the distance from open space")
end

local function check(name, body)
  print(name)
  body()
end

check("the galaxy is large enough", function()
  for kind, least in pairs({ systems = 36, ports = 45, factions = 5, commodities = 10, ships = 20, outfits = 50 }) do
    assert(#world.ids(kind) >= least, ("there are only %d %s"):format(#world.ids(kind), kind))
  end
end)

check("a new pilot can carry grain to Verge and come back", function()
  new_pilot()
  assert(player.port == "haven" and player.ship.hull == "dray")
  local ship = player.ship
  local fuel, mass, quote = ship.fuel, ship.mass, world.quote("haven", "grain", 10)
  assert(quote < 0 and gain(player.buy, "grain", 10) == quote)
  assert(player.cargo.grain == 10 and ship.mass == mass + 10)
  assert(gain(player.travel, "verge_station") == 0, "taking off and landing are free")
  assert(gain(player.sell, "grain", 10) > -quote, "the run made a loss")
  assert(player.cargo.grain == 0 and ship.mass == mass)
  assert(player.travel("haven"))
  assert(ship.fuel == fuel - 2 * JUMP_FUEL)
  assert(gain(player.refuel) == -4 * JUMP_FUEL and ship.fuel == fuel)
  refused("the tank is full", player.refuel)
end)

check("prices move with trade and recover", function()
  local function price(port, goods) return -world.quote(port, goods or "machinery", 10) end
  new_pilot(1e7)
  local ship = board({ based_on = "barge", cargo = 200 }, { cargo = {} })
  local usual, grain, at_tern = price("haven"), price("haven", "grain"), price("tern")
  assert(player.buy("machinery", ship.room))
  assert(price("haven") > 1.1 * usual, "buying did not raise the price")
  assert(price("haven", "grain") == grain and price("tern") == at_tern, "another price moved")
  assert(player.travel("tern") and player.sell("machinery", 200))
  local fallen = price("tern")
  assert(fallen < 0.9 * at_tern, "selling did not lower the price")

  local still_risen = price("haven")
  sim.wait(900)
  near(math.log(price("haven") / usual) / math.log(still_risen / usual), math.exp(-1), 0.01, "the rise left")
  near(math.log(price("tern") / at_tern) / math.log(fallen / at_tern), math.exp(-1), 0.01, "the fall left")
end)

check("billions of credits are exact", function()
  for _, credits in ipairs({ (1 << 31) + 1, 5000000001, (1 << 53) + 1, MOST_CREDITS - 1 }) do
    new_pilot(credits)
    local cost = -world.quote("haven", "grain", 7)
    assert(player.buy("grain", 7) and player.credits == credits - cost)
    local takings = world.quote("haven", "grain", -7)
    assert(player.sell("grain", 7) and player.pay(1))
    assert(game.save("rich") and player.pay(-5) and game.load("rich"))
    assert(math.type(player.credits) == "integer" and player.credits == credits - cost + takings + 1)
  end
  assert(player.buy("grain", 1))
  set_credits(MOST_CREDITS)
  refused("more money than there is", player.pay, 1)
  refused("more money than there is", player.sell, "grain", 1)
end)

check("bad amounts are refused", function()
  new_pilot()
  assert(player.buy("grain", 5))
  local never_whole = { 0.5, 1.5, -0.5, 0 / 0, math.huge, -math.huge, 1e300, math.maxinteger, math.mininteger, "1", {} }
  for _, amount in ipairs(never_whole) do
    refused("must be a whole number", player.pay, amount)
  end
  for _, amount in ipairs({ 0, -1, (1 << 32) + 1, table.unpack(never_whole) }) do
    for _, action in ipairs({ player.fit, player.switch_ship, player.sell_ship }) do
      refused("must be a whole number", action, amount)
    end
    refused("must be a whole number", player.buy, "grain", amount)
    refused("must be a whole number", player.sell, "grain", amount)
  end
  refused("the hold has room for 15 t", player.buy, "grain", 16)
  refused("you have 5 t of it to sell", player.sell, "grain", 6)
  refused("you need 1 cr more", player.pay, -player.credits - 1)
  refused("is not traded at Haven", player.buy, "scrap", 1)
  set_credits(-world.quote("haven", "grain", 2) - 1)
  refused("you need 1 cr more", player.buy, "grain", 2)
  assert(player.pay(1) and player.buy("grain", 2) and player.credits == 0)
  assert(player.takeoff())
  refused("you are not in port", player.sell, "grain", 1)
end)

-- Each is the lots to buy and then the lots to sell.
local TRADE_LOOPS = {
  { { 1 }, { 1 } }, { { 300 }, { 300 } }, { { 300 }, { 1, 99, 200 } }, { { 200, 99, 1 }, { 300 } },
}

local function loop_commodity(goods)
  for _, loop in ipairs(TRADE_LOOPS) do
    local before = player.credits
    for _, tonnes in ipairs(loop[1]) do assert(player.buy(goods, tonnes)) end
    for _, tonnes in ipairs(loop[2]) do assert(player.sell(goods, tonnes)) end
    assert(player.credits < before, ("%s makes a profit at %s"):format(goods, player.port))
  end
end

local function loop_outfit(id)
  local before, slot = player.credits, 1
  while not player.fit(slot, id) do
    slot = slot + 1
    assert(slot <= 5, id .. " could not be fitted")
  end
  assert(player.fit(slot, nil))
  assert(player.credits < before, ("%s makes a profit at %s"):format(id, player.port))
end

local function loop_ship(id)
  for _, stripped in ipairs({ false, #world.port(player.port).outfits > 0 }) do
    local before = player.credits
    assert(player.buy_ship(id))
    if stripped then
      strip()
      assert(#player.ship.outfits == 0, id .. " was not stripped")
    end
    assert(player.switch_ship(1) and player.sell_ship(1))
    -- A work boat's gear comes along with the player, and is sold too.
    strip()
    assert(player.credits < before, ("%s makes a profit at %s"):format(id, player.port))
  end
end

-- Calls `visit` at every open port, having flown to every system by always making for the nearest that is left.
local function tour(visit)
  local left = world.ids("systems")
  while #left > 0 do
    local jumps = world.jumps(world.system)
    for _, id in ipairs(left) do assert(jumps[id], ("no lane leads from %s to %s"):format(world.system, id)) end
    table.sort(left, function(a, b) return jumps[a] < jumps[b] or (jumps[a] == jumps[b] and a < b) end)
    local system = table.remove(left, 1)
    assert(system == world.system or player.travel(system))
    assert(world.system == system)
    for _, id in ipairs(world.chart(system).ports) do
      if world.port(id).closed then
        refused("is closed to enemies", player.engage, id)
      else
        assert(player.travel(id))
        visit(world.port(id))
      end
    end
  end
end

check("every system can be reached, and no port has a loop that pays", function()
  new_pilot()
  -- Some ships are sold only to the higher ranks, which are earned here with loads that start beside the yard.
  while not player.has_rank("commodore") do
    assert(player.takeoff())
    local load = world.spawn({ based_on = "cargo_pod", mass = world.def("ranks", player.rank).load, price = 0 },
      { pos = player.ship.pos + { 60, 0 } })
    world.tether(player.ship, load)
    assert(player.travel("haven") and player.sell_salvage(load))
  end
  set_credits(1e12)
  local slots = {}
  for i, kind in ipairs({ "gun", "turret", "tow", "system", "gear" }) do slots[i] = { kind = kind, size = "large" } end
  board({ based_on = "dray", cargo = 300, fuel = 5000, slots = slots }, { cargo = {} })
  -- Finds are not for sale, and nor are the rare outfits that they or the stories give, or the rivals' own bridle.
  local looped = { commodities = {}, ships = {} }
  looped.outfits = { navy_hawser = true, surveyors_winch = true, liners_gyro = true, slip_bridle = true }
  for _, id in ipairs(world.ids("outfits")) do
    looped.outfits[id] = looped.outfits[id] or world.def("outfits", id).kind == "find" or id:find("^relic_")
  end
  tour(function(port)
    for id in pairs(port.market) do
      loop_commodity(id)
      looped.commodities[id] = true
    end
    for kind, loop in pairs({ outfits = loop_outfit, ships = loop_ship }) do
      for _, id in ipairs(port[kind]) do
        loop(id)
        looped[kind][id] = true
      end
    end
  end)
  for kind, done in pairs(looped) do
    for _, id in ipairs(world.ids(kind)) do
      assert(done[id] or id == "passengers", id .. " is sold at no open port")
    end
  end
end)

check("the outfitter buys and fits in one step", function()
  new_pilot(7999)
  local ship = player.ship
  refused("you need 1 cr more", player.fit, 2, "cargo_rack")
  set_credits(1e6)
  refused("does not fit this slot", player.fit, 1, "cargo_rack")
  refused("does not fit this slot", player.fit, 3, "anchor_harpoon")
  refused("is not sold at Haven", player.fit, 2, "armour_plate")
  refused("no such slot", player.fit, 20, "cargo_rack")
  refused("the slot is empty", player.fit, 2, nil)
  local room, mass, top = ship.room, ship.mass, ship.top_speed
  assert(gain(player.fit, 2, "cargo_rack") == -8000)
  assert(has(ship.outfits, "cargo_rack") and ship.room == room + 10 and ship.mass == mass + 2)
  refused("already fitted", player.fit, 2, "cargo_rack")
  assert(player.buy("grain", room + 1))
  refused("cargo would not fit", player.fit, 2, nil)
  assert(player.sell("grain", room + 1))
  assert(gain(player.fit, 2, "tow_engine") == 6000 - 11000, "the old outfit goes in part exchange")
  assert(not has(ship.outfits, "cargo_rack") and ship.room == room and ship.top_speed < top)
  assert(player.travel("tern"))
  refused("Tern has no outfitter", player.fit, 2, nil)
end)

check("the shipyard sells ships and the hangar keeps them", function()
  new_pilot(1e6)
  assert(player.fit(2, "cargo_rack") and player.travel("verge_station") and player.travel("haven"))
  local fuel = player.ship.fuel
  assert(player.buy("grain", 25))
  refused("is not sold at Haven", player.buy_ship, "warden")
  refused("cargo would not fit", player.buy_ship, "capstan")
  assert(gain(player.buy_ship, "mule") == -player.ship.price)
  assert(player.ship.hull == "mule" and player.cargo.grain == 25 and player.ship.health == 1)
  assert(#player.hangar == 1 and player.hangar[1].hull == "dray" and player.hangar[1].port == "haven")

  assert(player.travel("tern"))
  refused("it is at Haven", player.switch_ship, 1)
  refused("it is at Haven", player.sell_ship, 1)
  assert(player.travel("haven"))
  refused("no such ship", player.switch_ship, 2)
  assert(gain(player.switch_ship, 1) == 0 and player.hangar[1].hull == "mule")
  assert(player.ship.hull == "dray" and has(player.ship.outfits, "cargo_rack") and player.ship.fuel == fuel)

  assert(player.sell("grain", 25) and game.save("yard"))
  local by_sale = gain(player.buy_ship, "capstan") + gain(player.sell_ship, 2)
  assert(game.load("yard"))
  assert(gain(player.buy_ship, "capstan", { trade_in = true }) == by_sale and #player.hangar == 1)
  assert(by_sale > -player.ship.price, "the old ship fetched nothing")
end)

check("repairs cost money, and refitting is no way round that", function()
  new_pilot(1e6)
  local ship = player.ship
  local whole = ship.armour
  refused("nothing to repair", player.repair)
  fly_clear_of_traffic()
  local raider = world.spawn("shrike", { near = ship, faction = "wreckers" })
  raider:attack(ship, { spare = true })
  for _ = 1, 600 do
    if ship.armour > 0.7 * whole then sim.wait(0.1) end
  end
  world.remove(raider)
  sim.wait(3)
  assert(player.travel("haven"))
  local armour = ship.armour
  assert(armour < 0.7 * whole)
  assert(player.fit(2, "cargo_rack") and player.buy_ship("mule") and player.switch_ship(1))
  near(ship.armour, armour, 1e-9, "the armour after a refit")
  near(gain(player.repair), -(1 - armour / whole) * 0.04 * 75000, 1, "the bill")
  assert(ship.armour == whole)
end)

check("a yard buys what is towed in", function()
  new_pilot()
  local first = tow_in("hulk")
  local price = first.price
  refused("that will never fly", player.restore, first)
  refused("has not been towed in", player.sell_salvage, player.ship)
  assert(gain(player.sell_salvage, first) == price)
  assert(not first.alive and #player.towed == 0 and #player.ship.tethers == 0)
  refused("has not been towed in", player.sell_salvage, first)

  local second = gain(player.sell_salvage, tow_in("hulk"))
  assert(second < price and second > 0.9 * price, "a second wreck should fetch a little less")
  assert(gain(player.sell_salvage, tow_in("hulk", { cargo = { ore = 12 } })) > price, "its cargo fetched nothing")
  refused("its crew would object", player.sell_salvage, tow_in("petrel"))
  world.remove(player.towed[1])

  local load = take_in_tow("lifeboat")
  assert(player.travel("tern"))
  refused("Tern has no salvage yard", player.sell_salvage, load)
  assert(player.travel("haven") and gain(player.sell_salvage, load) > 0)
end)

check("a hull can be restored, but never for more than the yard would pay", function()
  for _, id in ipairs(world.ids("ships")) do
    new_pilot(0)
    local hull = tow_in(id, { disabled = true })
    local outfits = table.concat(hull.outfits, " ")
    refused("you need", player.restore, hull)
    set_credits(1e7)
    assert(game.save("towed"))
    local offer = gain(player.sell_salvage, hull)
    assert(offer > 0 and game.load("towed"))

    assert(gain(player.restore, hull) < 0 and not hull.alive and #player.towed == 0)
    assert(player.switch_ship(1))
    local ship = player.ship
    assert(ship.hull == id and ship.health == 1 and table.concat(ship.outfits, " ") == outfits)
    strip()
    assert(#ship.outfits == 0 and player.switch_ship(1) and player.sell_ship(1))
    assert(player.credits - 1e7 <= offer, id .. " is worth restoring just to sell")
  end
end)

check("escorts are hired, paid, and follow through a jump", function()
  new_pilot(1e6)
  refused("not for hire at Haven", player.hire, "warden")
  local fee = -gain(player.hire, "shrike")
  near(fee, 0.03 * player.escorts[1].price, 1, "the fee")
  for _ = 1, 3 do assert(player.hire("harrier")) end
  refused("no more than 4 escorts", player.hire, "shrike")
  refused("has not been towed in", player.sell_salvage, player.escorts[1])
  refused("not one of your escorts", player.dismiss, player.ship)
  assert(gain(player.dismiss, player.escorts[4]) == 0 and #player.escorts == 3)

  local escorts, wages = player.escorts, 0
  for _, escort in ipairs(escorts) do wages = wages + 0.001 * escort.price end
  near(-gain(player.travel, "verge"), wages, #escorts, "the wages for a jump")
  sim.wait(10)
  for i, escort in ipairs(escorts) do
    assert(player.escorts[i] == escort and escort.system == "verge" and escort.health == 1)
    assert(escort:distance(player.ship) < 500, escort.name .. " did not keep up")
  end

  set_credits(0)
  assert(player.travel("alder"))
  assert(#player.escorts == 0 and player.message:find("could not pay"), "unpaid escorts stayed")
  refused("you have no escorts", player.order_escorts, "guard")
end)

check("escorts obey orders", function()
  new_pilot(1e6)
  assert(player.hire("harrier"))
  fly_clear_of_traffic()
  local ship, escort = player.ship, player.escorts[1]
  refused("unknown order", player.order_escorts, "dance")
  refused("choose a target", player.order_escorts, "attack")

  assert(player.order_escorts("hold"))
  local post = escort.pos
  ship:move_to({ 0, 15000 })
  sim.wait(25)
  assert(escort:distance(post) < 50 and escort:distance(ship) > 2500, "it did not wait")
  assert(player.order_escorts("follow"))
  sim.wait(25)
  assert(escort:distance(ship) < 300, "it did not come back")

  local function is_attacked(target)
    sim.wait(15)
    return target.health < 1
  end
  local dummy = { based_on = "mule", slots = {}, shield = 0, armour = 1e5 }
  local enemy = world.spawn(dummy, { near = ship, faction = "wreckers" })
  assert(not is_attacked(enemy), "it did not hold its fire")
  assert(player.order_escorts("guard"))
  assert(is_attacked(enemy), "it did not guard")
  world.remove(enemy)
  sim.wait(5)

  local bystander = world.spawn(dummy, { near = ship })
  assert(ship:set_target(bystander))
  assert(not is_attacked(bystander), "it attacked without orders")
  assert(player.order_escorts("attack"))
  assert(is_attacked(bystander), "it did not attack")
end)

check("a tow costs fuel by its mass, and arrives whole from 20 km/s", function()
  for _, id in ipairs({ "lifeboat", "hulk", "tanker_wreck" }) do
    new_pilot()
    local ship = player.ship
    local load, line = take_in_tow(id)
    local fuel, start = ship.fuel, sim.time
    assert(player.engage("verge_station"))
    while world.system == "alder" do
      assert(player.autopilot and sim.time < start + 600, id .. " did not jump")
      sim.tick()
    end
    near(fuel - ship.fuel, JUMP_FUEL + FUEL_PER_TONNE * load.mass, 0.01, id .. ": the fuel")
    near(length(ship.vel), 20000, 1500, id .. ": the tug's speed")
    near(length(load.vel), length(ship.vel), 100, id .. ": the load's speed")
    local armour, health = ship.armour, load.health
    start = sim.time
    while ship.arriving do
      assert(line.intact and ship:distance(load) < 1.1 * line.length, id .. " strayed")
      assert(sim.time < start + 15, id .. " did not slow down")
      sim.tick()
    end
    assert(math.max(length(ship.vel), length(load.vel)) < 1.5 * ship.top_speed, id .. " is still too fast")
    assert(line.intact and ship.armour == armour and load.health == health, id .. " was harmed")
    assert(player.travel("verge_station") and player.towed[1] == load)
  end
  new_pilot()
  take_in_tow("warship_wreck")
  refused("a jump with this tow takes 103 fuel, and the tank holds 100", player.engage, "verge")
end)

check("a pilot with no fuel and no money is not stuck", function()
  new_pilot()
  local ship = player.ship
  for _ = 1, 2 do assert(player.travel("verge_station") and player.travel("haven")) end
  strip()
  set_credits(0)
  assert(ship.fuel == 0 and #ship.outfits == 0)
  refused("a beacon will give you the fuel", player.refuel)

  local start = sim.time
  assert(player.travel("verge_station"))
  assert(sim.time - start > 100, "a beacon's fuel should be slow")
  near(ship.fuel, 0, 1e-9, "the fuel left over")
  assert(player.credits == 1000, "the dock hands gave nothing")
  assert(player.takeoff() and gain(player.travel, "verge_station") == 0, "they gave twice")
  assert(player.travel("haven") and player.buy("grain", 8))
  assert(player.travel("tern") and player.sell("grain", 8))
  assert(player.credits > 1000, "there is no way up")
end)

check("a rescue tug comes for a ship that cannot move", function()
  for credits, fee in pairs({ [0] = 0, [5000] = 500 }) do
    new_pilot(credits)
    assert(player.takeoff())
    player.fly(world.spawn({ based_on = "dray", thrust = 0 }, { pos = { 0, 50000 } }))
    refused("the ship has no engine", player.engage, "haven")
    local raider = world.spawn("shrike", { near = player.ship, faction = "wreckers" })
    sim.tick()
    refused("with enemies about", player.rescue)
    world.remove(raider)
    assert(gain(player.rescue) == -fee and player.port == "haven")
  end
end)

check("the autopilot hands back control at danger", function()
  new_pilot()
  fly_clear_of_traffic()
  local ship = player.ship
  assert(player.engage("verge_station"))
  world.spawn("shrike", { near = ship, faction = "traders" })
  world.spawn("shrike", { near = ship, faction = "wreckers", disabled = true })
  world.spawn("shrike", { near = ship, faction = "wreckers", outfits = {} })
  local raider = world.spawn("shrike", { pos = { 300, 9000 }, faction = "wreckers" })
  local start = sim.time
  while player.autopilot do
    assert(sim.time < start + 30, "it flew past an enemy")
    sim.tick()
  end
  near(ship:distance(raider), 1500, 60, "the range at which it stopped")
  assert(player.message == "Autopilot off: danger from a hostile Shrike." and ship.target == raider, player.message)
  sim.wait(1)
  assert(not player.autopilot)
  assert(player.travel("verge_station"), "engaged again, it should press on")

  assert(player.engage("haven"))
  sim.wait(1)
  ship:control({ turn = 1 })
  sim.tick()
  assert(not player.autopilot, "the controls did not take over")
end)

print("career: ok")
