local player = player --[[@as ScenarioPlayer]]

local function start()
  game.new()
  assert(player.give_ship("dovecote") and player.switch_ship(1) and player.takeoff())
  player.ship:place({ pos = { 0, 20000 }, heading = 0 })
  return player.ship
end

---Uses an outfit, and saves and loads before its handler has run.
---@param id string
local function use(id)
  assert(player.ship:activate(id))
  local before = sim.hash()
  assert(game.save("gadgets") and game.load("gadgets") and sim.hash() == before)
  sim.tick()
end

---@param ship Ship
---@return integer
local function fighters_near(ship)
  return #ship:nearby({ attitude = "friendly", kind = "ship", range = 2000 })
end

local ship = start()
for _ = 1, 4 do
  use("fighter_bay")
  sim.wait(3.1)
end
assert(fighters_near(ship) == 3)
assert(player.press("readout", "Recall"))
sim.tick()
assert(fighters_near(ship) == 0)

ship = start()
local raider = world.spawn("shrike", { faction = "wreckers", ai = "fighter", pos = ship.pos + { -1500, 0 } })
sim.wait(1)
assert(raider.target == ship)
use("cloak")
sim.wait(2)
assert(ship.hidden and raider.target == nil and raider.order == "hold")
sim.wait(20)
assert(not ship.hidden)

ship = start()
use("mine_layer")
raider = world.spawn("mule", { faction = "wreckers", pos = ship.pos + { -ship.radius - 140, 0 } })
sim.wait(1)
assert(raider.health < 1 and raider.enemy == ship)

ship = start()
local pod = world.spawn("cargo_pod", { pos = ship.pos + { 500, 0 } })
use("tractor_beam")
assert(not ship.actives[4].on, "with no target, the beam stays off")
ship:set_target(pod)
use("tractor_beam")
sim.wait(0.5)
assert(pod.vel.x < -50)

ship = start()
use("blink_drive")
assert(ship:distance({ 500, 20000 }) < 1 and not ship:activate("blink_drive"))

game.new()
player.pay(20000)
local credits = player.credits
assert(not player.press("bank", "Take out 1,000") and player.press("bank", "Pay in 10,000"))
assert(player.credits == credits - 10000 and player.takeoff())
sim.wait(world.rules.calendar.day)
assert(campaign.bank_balance == 10020 and assert(player.panel("readout"))[1] == "Date: 2 January 341")
