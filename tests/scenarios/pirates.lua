-- Pirates hail, bargain, surrender and change their plans, in a pilot's game and nowhere else.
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
  game.save("pirates")
  game.load("pirates")
  assert(sim.hash() == before, "loading changed the game")
end

local function spawn(id, x, y, options)
  options = options or {}
  options.pos = player.ship.pos + vec(x, y)
  return world.spawn(id, options)
end

local function pirate(hull, x, y, options)
  options = options or {}
  options.faction, options.ai = "wreckers", "pirate"
  return spawn(hull, x, y, options)
end

local function in_tow(id)
  local load = spawn(id, -200, 0)
  return load, world.tether(player.ship, load, { strength = 36000 })
end

local function scene(name, grain, play)
  game.new({ danger = true })
  assert((grain == 0 or player.buy("grain", grain)) and player.takeoff())
  player.ship:place({ pos = ARENA, vel = { 0, 0 }, heading = 0 })
  play(player.ship)
  assert(player.mission("parley") == "active", name .. ": the service has stopped")
  print(name)
end

-- A scenario's ships would wait for the player to come back, as traffic does not.
local function next_visit()
  for _, ship in ipairs(player.ship:nearby({ range = 20000 })) do
    world.remove(ship)
  end
  assert(player.teleport(world.system == "verge" and "alder" or "verge"))
  player.ship:place({ pos = ARENA, vel = { 0, 0 } })
end

-- A job's terms are drawn at random, and some do not suit the ship.
local function take_job(id)
  assert(player.teleport("haven"))
  await(id, 10, function() return player.begin_mission(id) end)
  assert(player.takeoff())
end

local function await_demand(kind)
  await("a demand", 30, function() return campaign.parley_demand end)
  assert(campaign.parley_demand == kind, "it asked for " .. campaign.parley_demand)
  reload()
end

local function hail(ship)
  assert(player.hail(ship) and player.talk, "nobody answered")
  reload()
end

-- The first sum of money in the choice that starts with `words`.
local function price_of(words)
  for _, choice in ipairs(player.talk.choices) do
    if choice:sub(1, #words) == words then
      return tonumber((choice:match("([%d,]+) cr"):gsub(",", "")))
    end
  end
end

local function await_attack(what)
  local ship = player.ship
  local before = ship.health
  await(what, 25, function() return ship.health < before or ship.disabled end)
end

local function assert_peace(seconds)
  sim.wait(3)
  local before = player.ship.health
  for _ = 1, seconds do
    sim.wait(1)
    assert(player.ship.health >= before and not campaign.parley_demand, "the peace was broken")
  end
end

local function await_words(what, seconds, patterns)
  await(what, seconds, function()
    for _, pattern in ipairs(patterns) do
      if (player.message or ""):find(pattern) then
        return true
      end
    end
  end)
end

local function refuse(kind, ship)
  await_demand(kind)
  hail(ship)
  assert(player.answer("refuse"))
end

local function wound(ship, health)
  ship:damage((ship.health - health) * (ship.max_armour + ship.max_shield), player.ship)
end

local function beat(ship)
  await("close quarters", 30, function() return ship:distance(player.ship) < 600 end)
  player.ship:repair()
  wound(ship, 0.3)
end

local function captive(options)
  local ship = pirate("magpie", 1000, 0, options)
  refuse("cargo", ship)
  beat(ship)
  await("surrender", 2, function() return campaign.parley_captive end)
  reload()
  return ship
end

scene("a gang hails once, holds its fire, and attacks when it is ignored", 20, function(own)
  local gang = { pirate("jackdaw", 2500, 0), pirate("tick", 2500, 300) }
  await_demand("cargo")
  assert(own.target == gang[1] or own.target == gang[2])
  assert(player.panel("parley")[1]:find("cargo"))
  sim.wait(11)
  assert(own.health == 1 and campaign.parley_demand and gang[2]:distance(own) < 1000)
  sim.wait(1.5)
  assert(not campaign.parley_demand and player.panel("parley")[1]:find("Harpoon"), "there was no hint")
  await_attack("the attack")
end)

scene("a pilot with nothing to take is left alone", 0, function()
  pirate("magpie", 1000, 0)
  assert_peace(20)
end)

scene("cargo buys off the gang and its latecomers, until the next visit", 20, function()
  local ship = pirate("magpie", 1500, 0)
  await_demand("cargo")
  hail(ship)
  assert(player.answer("comply"))
  assert(player.cargo.grain == 10 and ship.cargo.grain == 10)
  reload()
  pirate("tick", 0, 900)
  assert_peace(60)
  next_visit()
  pirate("tick", 1200, 0)
  await_demand("money")
end)

for _, by_key in ipairs({ false, true }) do
  scene(by_key and "letting go is an answer" or "a dropped load is towed away", 0, function(own)
    local load, line = in_tow("hulk")
    local ship = pirate("magpie", 0, 2000)
    await_demand("load")
    if by_key then
      own:let_go()
    else
      hail(ship)
      assert(player.answer("comply"))
    end
    await("the theft", 60, function() return not line.intact and load:distance(own) > 800 end)
    assert(own.health == 1 and ship:attitude(own) == "friendly")
    own:place({ pos = load.pos + vec(150, 0), vel = load.vel })
    assert(own:harpoon(load))
    await("the end of the deal", 3, function() return ship:attitude(own) == "hostile" end)
  end)
end

scene("a mission's cargo is never demanded", 0, function()
  take_job("job_cargo")
  player.ship:place({ pos = ARENA, vel = { 0, 0 } })
  pirate("magpie", 1200, 0)
  await_demand("money")
end)

local prices = {}
for place, case in ipairs({ { 8, 0 }, { 20, 0 }, { 20, 50000 } }) do
  scene("a bribe is paid", case[1], function()
    player.pay(case[2] + 1000)
    local ship, before = pirate("tick", 1500, 0), player.credits
    await_demand("money")
    hail(ship)
    prices[place] = price_of("Pay")
    assert(player.answer("pay") and player.credits == before - prices[place])
    assert_peace(10)
  end)
end
assert(prices[1] < prices[2] and prices[2] < prices[3], "the price ignores the stake or the means")

-- One game is used throughout, because each new game draws the same luck.
local outcomes = {}
player.pay(50000)
for _ = 1, 25 do
  for _, choice in ipairs({ "haggle", "bluff" }) do
    next_visit()
    local ship, before = pirate("tick", 1000, 0), player.credits
    await("a demand", 5, function() return campaign.parley_demand end)
    assert(player.hail(ship))
    local full, low = price_of("Pay"), price_of("Offer")
    assert(player.answer(choice))
    local outcome = player.talk and "countered" or ship:attitude(player.ship)
    assert(outcome ~= "countered" or price_of("Pay") > low and price_of("Pay") < full and not price_of("Offer"))
    assert(before - player.credits == (choice == "haggle" and outcome == "friendly" and low or 0))
    assert(not player.talk or player.answer("pay") and ship:attitude(player.ship) == "friendly")
    outcomes[choice .. " " .. outcome] = true
  end
end
for _, outcome in ipairs({ "haggle friendly", "haggle countered", "haggle hostile", "bluff friendly",
  "bluff hostile" }) do
  assert(outcomes[outcome], "never happened: " .. outcome)
end

scene("a pilot with no money can only bluff or refuse", 10, function()
  player.pay(-player.credits)
  local ship = pirate("tick", 1000, 0)
  await_demand("money")
  hail(ship)
  assert(#player.talk.choices == 2 and player.answer("refuse"))
end)

scene("running is a refusal", 10, function(own)
  pirate("tick", 1200, 0)
  await_demand("money")
  own:place({ pos = ARENA - vec(2000, 0) })
  await("the refusal", 1, function() return not campaign.parley_demand end)
  await_attack("the chase")
end)

scene("shooting is a refusal, peace then costs double, and shooting ends that too", 10, function(own)
  player.pay(5000)
  local ship = pirate("tick", 1200, 0)
  await_demand("money")
  ship:damage(1, own)
  await("the refusal", 1, function() return not campaign.parley_demand end)
  await_attack("the attack")
  hail(ship)
  local price = price_of("Pay")
  assert(player.answer("pay"))
  assert_peace(10)
  player.pay(price)
  next_visit()
  ship = pirate("tick", 1200, 0)
  await_demand("money")
  hail(ship)
  assert(price_of("Pay") * 2 == price and player.answer("pay"))
  sim.wait(3)
  ship:damage(1, own)
  await_attack("revenge")
end)

scene("the autopilot stops before the demand, and flies on after a deal", 10, function(own)
  own:place({ pos = { 0, 20000 } })
  local ship = pirate("tick", 300, -3500)
  assert(player.engage("haven"))
  await_demand("money")
  assert(not player.autopilot)
  sim.wait(10)
  hail(ship)
  assert(own.health == 1 and player.answer("pay") and player.engage("haven"))
  sim.wait(15)
  assert(player.autopilot)
end)

scene("the player's turrets do not answer a demand", 0, function(own)
  player.fly(spawn("warden", 0, 500, { cargo = { grain = 10 } }))
  world.remove(own)
  local ship = pirate("tick", 700, 0)
  await_demand("money")
  sim.wait(10)
  assert(campaign.parley_demand and ship.health == 1)
end)

for _, opts_in in ipairs({ false, true }) do
  scene(opts_in and "a mission's pirate can opt in" or "a mission's pirate attacks without a word", 10, function()
    assert(player.begin_mission("wreckers_toll", "challenge"))
    local ship = require("autoplay").find("wreckers_toll").m.raider
    ship:set_faction("wreckers")
    ship:set_ai("pirate", { parley = opts_in or nil })
    sim.wait(2)
    assert(ship.reserved and (campaign.parley_demand ~= nil) == opts_in and (ship.order == "attack") ~= opts_in)
  end)
end

scene("a pirate can be told not to talk", 10, function()
  pirate("tick", 1000, 0, { memory = { parley = false } })
  sim.wait(2)
  assert(not campaign.parley_demand)
  await_attack("the attack")
end)

scene("a beaten pirate pays a ransom, once", 20, function(own)
  local ship = captive()
  assert_peace(5)
  hail(ship)
  local before, ransom = player.credits, price_of("Take")
  assert(#player.talk.choices == 2 and player.answer("ransom") and player.credits == before + ransom)
  assert(player.hail(ship) and not player.talk)
  assert_peace(30)
  assert(ship:attitude(own) == "friendly" and not campaign.parley_captive)
end)

scene("a beaten pirate drops its cargo", 20, function()
  local ship = captive({ cargo = { spirits = 7 } })
  hail(ship)
  assert(player.answer("cargo"))
  local pod = ship:nearest({ kind = "pod" })
  assert(ship.loot == 0 and pod.cargo.spirits == 7 and not pod.reserved)
end)

scene("a beaten pirate is let go", 20, function()
  hail(captive())
  local before = world.standing("wreckers")
  assert(player.answer("release") and world.standing("wreckers") == before + 2)
end)

scene("a captive that is ignored goes home", 20, function()
  captive()
  await("its leaving", 65, function() return not campaign.parley_captive end)
end)

scene("a small pirate that is reeled in surrenders unhurt", 10, function(own)
  local ship = pirate("tick", 1000, 0)
  refuse("money", ship)
  await("a bite", 20, function()
    return #ship.tethers > 0 or ship:distance(own) < 280 and own:harpoon(ship) and false
  end)
  own:control({ winch = 1 })
  await("surrender", 10, function() return campaign.parley_captive end)
  hail(ship)
  assert(ship.health > 0.9 and player.answer("release") and #own.tethers == 0)
end)

scene("firing on a captive is remembered, for a while", 20, function(own)
  local function meet_another()
    next_visit()
    own:repair()
    local ship = pirate("magpie", 1000, 0)
    refuse("cargo", ship)
    beat(ship)
    sim.wait(1)
    return ship
  end
  local ship = captive()
  ship:damage(40, own)
  sim.wait(3)
  assert(campaign.parley_captive and not ship.disabled, "a shot that was already on its way was held against it")
  ship:damage(20, own)
  sim.wait(1)
  assert(not campaign.parley_captive and ship:attitude(own) == "hostile")
  reload()
  ship = meet_another()
  assert(not campaign.parley_captive and ship.order == "attack")
  world.remove(ship)
  sim.wait(1200)
  meet_another()
  assert(campaign.parley_captive)
end)

scene("a pirate that loses a tug of war goes for the tug", 0, function(own)
  local load, line = in_tow("hulk")
  local ship = pirate("magpie", -2000, 0)
  refuse("load", ship)
  await("the cut", 40, function() return not line.intact end)
  await("the theft", 40, function() return #ship.tethers > 0 end)
  own:place({ pos = load.pos + vec(200, 0), vel = load.vel, heading = 0 })
  world.tether(own, load)
  own:control({ thrust = 1 })
  await_words("the new plan", 15, { "get the tug", "have you instead", "shoot the tug" })
  reload()
  assert(#ship.tethers == 0 and ship.target == own)
  await_attack("the attack")
end)

scene("a gang breaks off when a patrol comes", 20, function(own)
  local ship = pirate("magpie", 1200, 0)
  await_demand("cargo")
  spawn("harrier", -800, 0, { faction = "guild", ai = "patrol" })
  await_words("the alarm", 10, { "Patrol!", "the law", "a patrol" })
  sim.wait(1)
  assert(ship.order == "flee" and not campaign.parley_demand and own.health == 1)
end)

scene("a pirate breaks off when its mate is knocked out", 10, function(own)
  local ship, mate = pirate("tick", 1000, 0), pirate("tick", 1000, 300)
  refuse("money", ship)
  sim.wait(1)
  mate:damage(130, own)
  await_words("the retreat", 1, { "Break off", "Pull out" })
  reload()
  await("its flight", 20, function() return ship:distance(own) > 2000 end)
end)

scene("a pirate charges into a rock, and the rest keep clear of it", 20, function(own)
  own:set({ invulnerable = true })
  local rock = in_tow("ice_rock")
  local ship = pirate("magpie", -1200, 0)
  await("a demand", 10, function() return campaign.parley_demand end)
  hail(ship)
  assert(player.answer("refuse"))
  await_words("the warning", 5, { "Lining up", "flat out", "Here I come" })
  sim.wait(3.5)
  reload()
  await("the blow", 5, function() return ship.health < 0.65 end)
  sim.wait(1)
  assert(campaign.parley_captive or ship.disabled or not ship.alive)
  world.remove(rock)
  world.remove(ship)
  own:place({ vel = { 0, 0 } })
  rock = spawn("small_rock", -200, 0, { vel = { 0, 150 } })
  world.tether(own, rock)
  local second = pirate("tick", 1500, 0)
  await_words("its caution", 15, { "Keep back", "Stay wide" })
  for _ = 1, 10 do
    sim.wait(0.5)
    assert(second:distance(own) > 400)
  end
end)

scene("pirates fight as usual if the service stops", 10, function()
  pirate("tick", 1000, 0)
  await_demand("money")
  assert(player.abort("parley"))
  await_attack("the attack")
  assert(player.begin_mission("parley"))
end)

print("pirates: ok")
