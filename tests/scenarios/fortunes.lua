-- What happens in other systems while the player waits in one, and that the news says so.
local heard = {}

local function await_news(pattern, seconds)
  local give_up = sim.time + seconds
  while sim.time < give_up do
    sim.tick()
    local place = (player.message or ""):match(pattern)
    if place and not heard[player.message] then
      heard[player.message] = true
      return place
    end
  end
  error("no news like " .. pattern)
end

local function wait_at(port)
  assert(player.teleport(port) and player.takeoff() and player.ship:place({ pos = { 0, 60000 } }))
end

local function leave_load(system)
  assert(player.teleport(system) and player.ship:place({ pos = { 0, 30000 } }))
  local load = player.ship:nearest({ kind = "wreck", range = 1e5 })
  load:place({ pos = { 200, 30000 } })
  load:add_cargo({ alloys = 20 })
  world.tether(player.ship, load)
  sim.tick()
  return load.serial
end

local function is_adrift(serial)
  for _, load in ipairs(world.adrift()) do
    if load.serial == serial then return true end
  end
  return false
end

-- An emptied field stays empty until an accident adds to it.
game.new()
wait_at("long_acre")
assert(world.restock("verge", "lay_by", -100) and world.restock("alder", "gravel", -100))
sim.wait(200)
assert(world.fields("verge")[1].left == 0)
await_news("^News: .* at (Verge)$", 300)
local left = world.fields("verge")[1].left
assert(left == 3 or left == 4, left)
await_news("^News: Rocks in season at (Alder)$", 600)
assert(world.fields("alder")[1].id == "gravel" and world.fields("alder")[1].left == 16)

-- A battle leaves wrecks, which a rival is after when the player comes.
game.new()
wait_at("long_acre")
local give_up = sim.time + 1300
while #world.adrift() == 0 do
  assert(sim.time < give_up, "there was no battle")
  sim.tick()
end
local wrecks = world.adrift()
assert(#wrecks == 3 and player.message:find(world.chart(wrecks[1].system).name, 1, true))
assert(game.save("battle") and player.teleport(wrecks[1].system) and player.ship:place({ pos = { 0, 60000 } }))
local function is_hooked()
  for _, load in ipairs(world.adrift(world.system)) do
    if #load.ship.tethers > 0 then return true end
  end
  return false
end
give_up = sim.time + 200
while not is_hooked() do
  assert(sim.time < give_up, "no rival went after the wrecks")
  sim.wait(1)
end

-- If the player stays away, they are taken.
assert(game.load("battle"))
assert(await_news("^News: Vane Salvage calls at (.*)$", 1100) == world.chart(wrecks[1].system).name)
assert(not (is_adrift(wrecks[1].serial) and is_adrift(wrecks[2].serial) and is_adrift(wrecks[3].serial)))

-- A load that the player has handled is taken only where a rival is based, and not for half an hour.
game.new()
local exposed, safe = leave_load("verge"), leave_load("alder")
wait_at("long_acre")
sim.wait(1790)
assert(is_adrift(exposed))
give_up = sim.time + 3000
while is_adrift(exposed) do
  assert(sim.time < give_up, "nobody took the load")
  sim.tick()
end
assert(player.message == "News: Vane Salvage calls at Verge" and is_adrift(safe))

-- So is one that a rival sells under the player's nose.
game.new()
assert(player.takeoff())
local berth = world.port("haven").berths[1]
local prize = world.spawn("wreck_tug", { pos = berth.pos + vec(1800, 0):rotated(berth.heading) })
assert(prize:add_find("find_log") and prize:remember())
assert(player.ship:place({ pos = prize.pos + { 0, 150 }, vel = { 0, 0 } }))
assert(player.ship:harpoon(prize))
sim.wait(2)
player.ship:let_go()
assert(prize.handled and player.ship:place({ pos = prize.pos + { 0, 1500 } }))
for _, other in ipairs(prize:nearby({ kind = "wreck", range = 1e5, most = 100 })) do
  world.remove(other)
end
world.spawn("capstan", { pos = prize.pos + { 0, -600 }, faction = "salvors", ai = "tug", memory = { yard = "haven" } })
assert(await_news("^News: Load changes hands at (.*)$", 240) == "Haven" and not prize.alive)

print("fortunes: ok")
