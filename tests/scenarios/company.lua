-- The licence, the yard, its stores, and skippers. Run it with `--mod tests/bots`.
local autoplay, livings, survey = require("autoplay"), require("livings"), require("site_survey")

local FAR = vec(0, 200000)

local function refused(wanted, done, why)
  assert(not done and why:find(wanted, 1, true), ("expected '%s', and got '%s'"):format(wanted, why))
end

local function has_row(panel, words)
  return table.concat(player.panel(panel) or {}, "\n"):find(words, 1, true) ~= nil
end

local function bring_in(port, object)
  assert(player.teleport(port) and player.takeoff())
  local load = world.spawn(object, { pos = player.ship.pos + { 130, 0 } })
  world.tether(player.ship, load)
  assert(player.travel(port))
  return load
end

local function reload()
  assert(game.save("company") and game.load("company"))
end

-- A rank needs both tonnage and marks, a load counts for no more than the class, and a rank gates only what names it.
game.new()
assert(player.rank == "provisional" and has_row("company", "Earn the rank of Journeyman"))
assert(player.pay(1000000))
refused("rank of Journeyman", player.buy_ship("snips"))
refused("rank of Journeyman", player.hire_skipper("skipper_okoro"))
assert(player.buy_ship("windlass"))
for _ = 1, 4 do
  assert(player.sell_salvage(bring_in("haven", "wreck_trawler")))
end
assert(player.record.loads == 4 and player.record.tonnes == 4 * world.def("ranks", "provisional").load)
assert(player.record.tonnes >= world.def("ranks", "journeyman").tonnes and player.rank == "provisional")
survey.earn("journeyman")
assert(player.receipt.records[1] == "Your licence is now Journeyman" and not player.has_rank("master"))
assert(player.buy_ship("snips") and player.takeoff() and has_row("company", "Earn the rank of Master"))

-- A module is paid for once, towed home and built, and changes its port for good.
livings.new_commodore()
game.save("commodore")
assert(player.pay(100000) and player.teleport("own_yard"))
assert(world.port("own_yard").salvage == 0 and has_row("own_yard", "It needs this first: The deed."))
local before = player.credits
assert(player.press("own_yard", "Buy for") and world.port("own_yard").salvage == 1)
assert(world.signal("company_order", { module = "yard_dock" }) and player.mission("company_module") == nil)
assert(player.press("own_yard", "Order for") and player.mission("company_module") == "active")
assert(player.abort("company_module") and not player.modules.yard_store)
assert(player.press("own_yard", "Ask for another"))
local spent = world.def("modules", "yard_deed").price + world.def("modules", "yard_store").price
assert(player.credits == before - spent and player.accounts.yard.spending == spent)
assert(autoplay.play("company_module", { saving = true }))
assert(player.modules.yard_store and world.port("own_yard").stores == 6)
refused("built already", player.build("yard_store"))

-- The stores keep a load through a save, the dock mends it, and they fill up.
local load = bring_in("own_yard", "hulk")
load:add({ armour = -load.max_armour / 2 })
local serial, worth = load.serial, world.appraise(load).worth
assert(player.press("salvage_yard", "Put it in the stores") and #player.towed == 0 and not load.alive)
assert(player.teleport("haven"))
refused("it is at", player.fetch(serial))
refused("no stores", player.store(bring_in("haven", "hulk")))
assert(player.build("yard_dock") and player.takeoff())
sim.wait(100)
reload()
assert(player.teleport("own_yard") and player.fetch(serial))
load = player.towed[1]
assert(load.serial == serial and load.condition > 0.66 and load.condition < 0.72 and world.appraise(load).worth > worth)
assert(player.sell_salvage(load))
for _ = 1, 6 do
  assert(player.store(bring_in("own_yard", "cargo_pod")))
end
refused("full", player.store(bring_in("own_yard", "cargo_pod")))
assert(player.build("yard_tanks") and player.ship:add({ fuel = -50, armour = -50 }))
before = player.credits
assert(player.refuel() and player.repair() and player.credits == before)

-- A skipper takes the player's own tug, as it is fitted, and gives it back.
game.load("commodore")
assert(player.pay(1000000) and player.teleport("verge_station") and player.teleport("haven"))
assert(player.give_outfit("gyro") and player.buy_ship("capstan"))
serial = player.hangar[1].serial
assert(player.press("skippers", "Hire") and player.press("skippers", "Give them the Dray") and #player.hangar == 0)
local tug = player.skippers[1].ship
assert(tug.serial == serial and tug.title == "crewed" and tug.name == "Tobias Okoro" and #player.escorts == 0)
assert(player.travel("verge_station") and table.concat(tug.outfits, " "):find("gyro") and #player.towed == 0)
refused("no bunk", player.hire_skipper("skipper_marlow"))

-- Away, a skipper runs a field down and is paid by the day. In sight, the work is really done.
local function left()
  return world.fields("verge")[1].left
end
assert(player.post_skipper("skipper_okoro", "verge", "lay_by") and not tug.alive)
assert(player.teleport("alder") and player.ship:place({ pos = FAR }))
local stock, wages, day = left(), player.accounts.wages.spending, world.date.days
sim.wait(185)
reload()
assert(left() == stock - 1 and player.accounts.crew.income > 500)
assert(player.accounts.wages.spending - wages == 60 * (world.date.days - day) and world.date.days > day)
local earned = player.accounts.crew.income
assert(player.teleport("verge") and player.ship:place({ pos = FAR }))
sim.wait(150)
assert(player.accounts.crew.income > earned and left() < stock - 1)
assert(player.teleport("haven") and player.press("skippers", "Call them back"))
assert(player.skippers[1].ship.serial == serial)

-- A tug that is left disabled goes back to port, and one that is destroyed is lost without its skipper.
assert(player.takeoff() and player.skippers[1].ship:disable() and player.teleport("verge"))
assert(player.hangar[1].serial == serial and player.hangar[1].port == "haven" and not player.skippers[1].hull)
assert(player.teleport("haven") and player.assign_skipper("skipper_okoro", 1) and player.takeoff())
player.skippers[1].ship:damage(1e6)
sim.wait(0.1)
assert(#player.skippers == 1 and not player.skippers[1].hull and player.message:find("lost a tug"))

-- No one stock tug can draw a held load off its station, three can, and they obey each order.
game.load("commodore")
livings.fit_out({ "windlass", "windlass", "windlass" })
assert(player.takeoff() and player.ship:place({ pos = FAR, heading = 0 }))
refused("put a line on a load", player.order_crew("pull"))
for place, skipper in ipairs(player.skippers) do
  skipper.ship:place({ pos = FAR + { 0, 400 * place } })
end
local station = FAR - { 520, 0 }
load = world.spawn("heavy_town", { pos = station })
assert(load:add_find("find_station_keeping") and load:signal("station_keeping", { force = 496000 }))
assert(player.ship:harpoon(load))
sim.wait(1)
player.ship:control({ thrust = 1 })
sim.wait(40)
assert(load:distance(station) < 30 and #load.finds == 1, "one tug moved it")
assert(player.order_crew("hook"))
sim.wait(20)
assert(#load.tethers == 3 and load:distance(station) < 30 and has_row("crew", "Let go"))
assert(player.order_crew("pull"))
sim.wait(10)
reload()
sim.wait(15)
assert(#load.finds == 0 and load.vel.x > 50 and #load.tethers == 3, "three tugs did not move it")
player.ship:control({})
assert(player.order_crew("hold"))
sim.wait(6)
local speed = load.vel:length()
sim.wait(6)
assert(math.abs(load.vel:length() - speed) < 3, "a skipper who was holding pulled")
assert(player.order_crew("brake"))
sim.wait(40)
assert(load.vel:length() < 5 and #load.tethers == 3 and load.condition == 1, "the skippers did not stop it")
assert(player.order_crew("let_go"))
sim.wait(1)
assert(#load.tethers == 1)
for _, skipper in ipairs(player.skippers) do
  assert(skipper.ship.condition == 1)
end

-- A load that the player lets go is still berthed by hand if a skipper has a line on it.
player.ship:let_go()
assert(player.teleport("haven") and player.takeoff())
local berth = world.port("haven").berths[1]
local inward = vec(-1, 0):rotated(berth.heading)
assert(player.ship:place({ pos = berth.pos - inward * 900, heading = inward:angle() }))
load = world.spawn("wreck_dredger", { pos = berth.pos - inward * 1150 })
assert(load:add_find("find_log") and player.ship:harpoon(load))
sim.wait(2)
assert(player.order_crew("hook"))
sim.wait(25)
assert(#load.tethers == 3 and player.ship:let_go())
assert(load:place({ pos = berth.pos - inward * 150, heading = berth.heading }) and game.save("at the berth"))
assert(load:place({ vel = inward * 40 }))
sim.wait(8)
assert(player.port == "haven" and player.sell_salvage(load) and player.receipt.by_hand)

-- So is one that has reached the berth when a piece of it goes through first.
game.load("at the berth")
local piece = world.spawn("wreck_launch", { pos = berth.pos + inward * 100, vel = inward * -30 })
assert(player.ship:place({ pos = berth.pos + inward * 300, vel = { 0, 0 } }))
world.tether(player.ship, piece, { length = 600 })
sim.wait(8)
assert(player.port == "haven" and #player.towed == 2 and player.sell_salvage(load) and player.receipt.by_hand)

-- The autopilot jumps and lands with skippers on the load, and a contract says what it lacks.
player.ship:let_go()
assert(player.teleport("haven") and player.takeoff())
load = world.spawn("wreck_liner", { pos = player.ship.pos + { 0, -450 } })
assert(player.ship:place({ heading = -90 }) and player.ship:harpoon(load))
sim.wait(2)
assert(player.order_crew("brake") and player.travel("verge_station"))
assert(player.towed[1] == load and #player.towed == 1)
assert(player.assign_skipper("skipper_marlow"))
local reasons = ""
for _, offer in ipairs(player.offers) do
  reasons = reasons .. (offer.id == "contract_fleet" and offer.refusal or "")
end
assert(reasons:find("it needs 2 skippers"), reasons)

print("company: ok")
