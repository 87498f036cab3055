-- Loads stay where they were left, fields run down, and ships keep their serials.
local OPEN = vec(0, -9000)

local function reload()
  local before = sim.hash()
  assert(game.save("memory") and game.load("memory") and sim.hash() == before, "loading changed the game")
end

local function away_and_back(meanwhile)
  assert(player.teleport("verge_station"))
  reload()
  local _ = meanwhile and meanwhile()
  assert(player.teleport("haven") and player.takeoff())
  reload()
end

local function scene(name, play)
  game.new()
  assert(player.takeoff() and player.ship:place({ pos = OPEN }))
  play(player.ship)
  print(name)
end

local function in_field()
  local wrecks = {}
  player.ship:place({ pos = { -1900, -2600 } })
  for _, wreck in ipairs(player.ship:nearby({ kind = "wreck", range = 2100, most = 100 })) do
    wrecks[#wrecks + 1] = wreck:distance({ -1900, -1300 }) < 900 and wreck or nil
  end
  table.sort(wrecks, function(a, b) return a.pos.x < b.pos.x end)
  return wrecks
end

local function left()
  for _, field in ipairs(world.fields("alder")) do
    if field.id == "latecomers" then return field.left end
  end
end

-- Takes a wreck out of the field, tows it for a moment, and lets go.
local function handle(hull, pos)
  for _, wreck in ipairs(in_field()) do
    if wreck.hull == hull then
      wreck:place({ pos = pos, heading = 33 })
      player.ship:place({ pos = pos + { 200, 0 } })
      local line = world.tether(player.ship, wreck)
      sim.wait(0.5)
      line:cut()
      return wreck
    end
  end
end

scene("a handled load is found as it was left, and is no longer in its field", function()
  local wreck = handle("wreck_ferry", OPEN)
  wreck:add({ armour = -50 })
  wreck:set({ name = "Señora" })
  assert(wreck:add_cargo({ grain = 3 }) and wreck.handled and left() == 9)
  local function facts(ship)
    local finds = {}
    for _, find in ipairs(ship.finds) do
      finds[#finds + 1] = find.id .. tostring(find.section) .. tostring(find.memory.text and find.memory.text[2])
    end
    return table.concat({ ship.serial, ship.name, ship.armour, ship.mass, ship.pos.x, ship.pos.y, ship.cargo.grain,
      math.floor(ship.heading + 0.5), table.concat(finds, ",") }, " ")
  end
  local before, serial = facts(wreck), wreck.serial
  away_and_back(function()
    local known = world.adrift("alder")
    assert(not wreck.alive and #known == 1 and known[1].serial == serial and known[1].handled and not known[1].ship)
  end)
  assert(facts(world.adrift("alder")[1].ship) == before and #in_field() == 9 and left() == 9)
  away_and_back(function() assert(world.forget(serial) and not world.forget(serial)) end)
  assert(#world.adrift() == 0 and #in_field() == 9)
end)

scene("a field keeps its layout, and runs down however its wrecks go", function()
  local wrecks = in_field()
  local hull, pos = wrecks[10].hull, wrecks[10].pos
  world.remove(wrecks[1])
  wrecks[2]:damage(1e9)
  wrecks[3]:place({ pos = OPEN })
  sim.tick()
  assert(left() == 7 and #world.fields() == 1)
  away_and_back(function() assert(left() == 7) end)
  wrecks = in_field()
  assert(#wrecks == 7 and wrecks[7].hull == hull and wrecks[7]:distance(pos) < 1e-6)
  assert(not world.restock("alder", "latecomers", 1), "nothing appears before the player's eyes")
  assert(not pcall(world.restock, "verge", "layby", 1))
  away_and_back(function() assert(world.restock("alder", "latecomers", 2) and left() == 9) end)
  assert(#in_field() == 9)
  away_and_back(function() assert(world.restock("alder", "latecomers", 50) and left() == 10) end)
  away_and_back(function() assert(world.restock("alder", "latecomers", -50)) end)
  assert(#in_field() == 0)
end)

scene("a wreck that jumps with the player has left its field", function(ship)
  local wreck = handle("wreck_yacht", OPEN)
  world.tether(ship, wreck)
  assert(player.travel("verge") and wreck.alive and left() == 9 and #world.adrift() == 0)
end)

scene("a scanned wreck stays in its field unchanged, and a cut one is not made whole", function()
  sim.wait(1)
  local serials = {}
  for _, wreck in ipairs(in_field()) do
    assert(wreck:reveal())
    serials[wreck.serial] = true
    if wreck.hull == "wreck_ferry" then assert(#wreck:cut("fore") == 2) end
  end
  away_and_back()
  local kept, whole = 0, 0
  for _, wreck in ipairs(in_field()) do
    kept = kept + (serials[wreck.serial] and wreck.surveyed and 1 or 0)
    whole = whole + (wreck.name == "Ferry wreck" and 1 or 0)
  end
  assert(kept == 10 and whole == 0 and #in_field() == 11 and left() == 10 and #world.adrift() == 2)
end)

scene("coupled loads stay coupled", function()
  local first, second = handle("wreck_tug", OPEN), handle("wreck_yacht", OPEN + { 0, 150 })
  world.tether(first, second, { strength = 4321, hulls = true })
  local length = first.tethers[1].length
  away_and_back()
  local line = world.adrift("alder")[1].ship.tethers[1]
  assert(line.strength == 4321 and math.abs(line.length - length) < 1 and line.a.hull == "wreck_tug")
end)

scene("a script can leave a load in another system, but not a ship under power", function(ship)
  local wreck = world.spawn("wreck_liner", { system = "pippin", pos = { 3000, 3000 } })
  local serial = wreck.serial
  assert(wreck:remember() and not wreck.alive and not ship:remember() and not world.spawn("mule"):remember())
  assert(player.teleport("pippin"))
  local known = world.adrift("pippin")[1]
  assert(known.serial == serial and not known.handled and known.ship:distance({ 3000, 3000 }) == 0)
end)

scene("ships keep their serials and titles in the hangar", function(ship)
  assert(player.teleport("haven") and player.pay(400000) and player.hire("shrike"))
  local first = ship.serial
  assert(ship.title == "player" and player.escorts[1].title == "hired")
  assert(player.buy_ship("capstan") and player.hangar[1].serial == first and ship.serial > first)
  reload()
  assert(player.switch_ship(1) and ship.serial == first)
end)

print("memory: ok")
