-- The fixed game whose result each revision of the simulation is pinned to. It asserts only that each part really
-- happened: tests/commands/revision_test.sh compares every tick of it. An edit here needs a new revision too.
local autoplay = require("autoplay")

-- Flight under each assist and integrator, a train of loads, and a collision.
for i, assist in ipairs({ "stabilized", "drift", "match", "off" }) do
  for j, integrator in ipairs({ "rk4", "euler" }) do
    local options = { pos = { 3000 * i, 3000 * j }, vel = { 900, -200 }, assist = assist, integrator = integrator }
    world.spawn("shrike", options):control({ thrust = 1, strafe = 0.3, turn = 0.2 })
  end
end
local last = world.spawn("dray", { pos = { 0, -5000 } })
last:control({ thrust = 0.6, turn = 0.1 })
for i = 1, 3 do
  local pod = world.spawn("cargo_pod", { pos = { -80 * i, -5000 } })
  world.tether(last, pod):reel(60, 10)
  last = pod
end
local rammer = world.spawn("barge", { pos = { -600, 9000 }, vel = { 500, 0 }, assist = "off" })
world.spawn("ore_rock", { pos = { 0, 9010 } })
local whole = rammer.armour + rammer.shield

-- A piece of a cut wreck, pulled round a bollard in a well and a current.
local bow = world.spawn("tanker_wreck", { pos = { -400, -20000 } }):cut("fore")[2]
local hauler = world.spawn("dray", { pos = { 200, -19800 }, heading = 100 })
world.spawn("yard_bollard", { pos = { 0, -19770 } })
world.well({ pos = { 0, -20600 }, radius = 200, gravity = 30, reach = 1500 })
world.current({ pos = { -300, -20000 }, radius = 300, vel = { 0, -30 }, drag = 0.2 })
local bent = world.tether(hauler, bow)
hauler:control({ thrust = 0.5 })

sim.wait(3)
assert(#bent.path > 2, "the line met nothing")
assert(not rammer.alive or rammer.armour + rammer.shield < whole, "nothing collided")

-- A career with trade, an escort, a mission, a sale at the yard, a jump with a tow, and a fight among the traffic.
game.new({ danger = true })
assert(player.pay(200000))
assert(player.buy("grain", 4))
assert(player.hire("shrike"))
assert(player.begin_mission("story_01_still_warm"))
assert(autoplay.play("story_01_still_warm"))

assert(player.takeoff())
world.tether(player.ship, world.spawn("hulk", { near = player.ship, cargo = { ore = 5 } }))
assert(player.travel("haven"))
assert(player.sell_salvage(player.towed[1]))

assert(player.takeoff())
local line = world.tether(player.ship, world.spawn("small_rock", { near = player.ship }))
for _ = 1, 2000 do
  if autoplay.head_for("verge") then
    break
  end
  sim.wait(0.25)
end
assert(world.system == "verge" and line.intact, "the tow did not come through the jump")

local fighters = {}
for _, faction in ipairs({ "guild", "wreckers" }) do
  for ship, count in pairs({ shrike = 20, harrier = 6, magpie = 4, warden = 2 }) do
    local fleet = { ship = ship, count = count, faction = faction, ai = "fighter", pos = { 9000, 0 }, spread = 1200 }
    fleet.cargo = { grain = 1 }
    for _, fighter in ipairs(world.fleet(fleet)) do
      fighters[#fighters + 1] = fighter
    end
  end
end
sim.wait(60)
local destroyed = 0
for _, fighter in ipairs(fighters) do
  destroyed = destroyed + (fighter.alive and 0 or 1)
end
assert(destroyed > 0, "nobody was destroyed")
print("pinned: ok")
