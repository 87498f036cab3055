-- Stealing a ship: the warrant, the goodwill that it withholds, the bailiffs, and paying it off.
local YARD = "smith" -- It belongs to nobody, and asks no questions.

local function wait_until(what, seconds, condition)
  local deadline = sim.time + seconds
  while not condition() do
    assert(sim.time < deadline, "never happened: " .. what)
    sim.wait(0.1)
  end
end

local function reload() assert(game.save("warrant") and game.load("warrant")) end
local function debt(faction) return campaign["warrant_debt_" .. (faction or "traders")] end
local function set_credits(credits) assert(player.pay(credits - player.credits)) end

-- Beats a ship outside the yard, tows it in and deals with it. Returns how that changed the player's money.
local function steal(faction, deal, was_adrift)
  assert(player.teleport(YARD) and player.takeoff())
  player.ship:place({ pos = world.port(YARD).pos + { 500, 0 }, vel = { 0, 0 } })
  local prize = world.spawn("mule", { pos = player.ship.pos + { 170, 0 }, faction = faction, disabled = was_adrift })
  while not prize.disabled do prize:damage(20, player.ship) end
  world.tether(player.ship, prize)
  wait_until("landing", 120, function() return player.port or not (player.autopilot or player.engage(YARD)) end)
  local before = player.credits
  assert(player[deal or "sell_salvage"](prize))
  sim.tick()
  return player.credits - before
end

local function begin(danger)
  game.new({ pilot = "Test", danger = danger })
  world.change("nettle", { traffic = false })
  world.add_standing("traders", 60)
end

local function bailiffs()
  local found = {}
  for _, ship in ipairs(player.ship:nearby({ kind = "ship", range = 20000, most = 60 })) do
    found[#found + 1] = ship.name:find("Bailiff") and ship or nil
  end
  return found
end

local function leave(port)
  assert(player.teleport(port) and player.takeoff())
  player.ship:place({ pos = { 0, 20000 }, vel = { 0, 0 } })
end

local function await_hail(seconds)
  wait_until("the bailiff's hail", seconds or 60, function() return player.talk end)
  assert(player.talk.pages[1]:find("Mule") and player.ship.health == 1)
end

do -- Beating Wreckers, returning a ship and finding one adrift are not theft.
  begin(true)
  steal("wreckers")
  steal("traders", "return_salvage")
  steal("traders", "sell_salvage", true)
  assert(not campaign.warrants and not player.panel("warrants") and world.standing("traders") > 20)
  assert(player.mission("bailiffs") == nil)
end

do -- A theft costs well over what it paid, never lapses, and withholds goodwill until it is paid for.
  begin(false)
  local paid = steal("traders")
  local first = debt()
  assert(first > 2 * paid and player.message:find("warrant") and world.standing("traders") == 0)
  assert(not debt("guild"))
  reload()
  world.add_standing("traders", 10)
  leave("haven")
  sim.wait(1200)
  assert(debt() == first and world.standing("traders") == 0 and #bailiffs() == 0)

  assert(player.teleport("haven"))
  set_credits(500)
  assert(not player.press("warrants", "Pay") and debt() == first)
  set_credits(6000)
  assert(player.press("warrants", "Pay 5,000"))
  assert(debt() == first - 5000 and player.credits == 1000)
  set_credits(first)
  reload()
  assert(player.press("warrants", "Pay"))
  assert(player.credits == 5000 and not player.panel("warrants") and world.standing("traders") > 40)

  -- The record outlasts the warrant.
  steal("traders")
  assert(debt() > 1.15 * first)
end

for _, deal in ipairs({ "strip", "restore" }) do -- Keeping the ship or its outfits is no cheaper.
  begin(false)
  set_credits(200000)
  local change = steal("compact", deal)
  local kept = deal == "restore" and 0.6 * world.def("ships", "mule").price or 0
  assert(debt("compact") > 1.5 * math.max(change + kept, 5000), deal)
end

do -- Bailiffs come only where the warrant is good, and hail first.
  begin(true)
  steal("traders")
  local owed = debt()
  leave("first_light")
  sim.wait(60)
  assert(#bailiffs() == 0)
  set_credits(50000)
  leave("haven")
  wait_until("bailiffs", 60, function() return #bailiffs() == 2 end)
  reload()
  await_hail()
  assert(game.save("hailed") and player.answer("pay"))
  sim.wait(20)
  assert(player.credits == 50000 - owed and not debt() and #bailiffs() == 0 and player.mission("bailiffs") == "done")

  -- Refused, they disable the ship without a scratch, and take the debt and their costs.
  assert(game.load("hailed") and player.answer("refuse"))
  sim.wait(2)
  assert(game.save("fight") and game.load("fight"))
  wait_until("the seizure", 90, function() return not debt() end)
  assert(player.ship.disabled and player.ship.armour == player.ship.max_armour)
  assert(player.credits == 50000 - owed - math.ceil(owed * 0.1))
  sim.wait(20)
  assert(not player.ship.disabled and #bailiffs() == 0)

  -- A hail stops the fight. A pilot who is short keeps the float, and sees them again.
  assert(game.load("fight"))
  set_credits(3000)
  assert(player.hail(bailiffs()[1]))
  wait_until("an answer", 1, function() return player.talk end)
  assert(player.answer("pay"))
  sim.wait(500)
  assert(player.credits == 1000 and debt() > owed - 2000 and #bailiffs() == 0)
  await_hail(200)

  -- Beating the bailiff or getting away settles nothing.
  assert(game.load("fight"))
  local before = debt()
  for _, ship in ipairs(bailiffs()) do
    while ship.name == "Bailiff" and not ship.disabled do ship:damage(20, player.ship) end
  end
  sim.wait(1)
  assert(debt() > 1.2 * before and #bailiffs() == 1)
  assert(game.load("fight"))
  leave("sluice")
  sim.wait(30)
  assert(debt() == before and #bailiffs() == 0)
  await_hail(200)
end

do -- A second theft brings a second escort, and an enemy's bailiffs still hail before they fire.
  begin(true)
  steal("traders")
  steal("traders")
  world.add_standing("traders", -60)
  leave("haven")
  await_hail()
  assert(#bailiffs() == 3)
end

print("warrants: ok")
