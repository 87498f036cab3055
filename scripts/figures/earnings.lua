-- A scripted player makes a living in the starting ship, three ways, and this prints how long the first upgrade and the
-- first new ship take. It uses only what a player can see, and meets the pirates that a player would.
local UPGRADE, UPGRADE_SLOT, SHIP, HOME = "cargo_rack", 2, "capstan", "haven"
local TIME_IN_PORT, COMPRESSION = 30, 4 -- s, and the autopilot's usual haste
local WORKING_CAPITAL = 2000

local played = 0.0 -- Seconds at the keyboard.

---@type table<string, boolean>
local shunned = {} -- Ports that cost a beating to reach.

---Presses on through danger, as a player with cargo aboard would, and goes back to the last save if that ends badly.
---@param port string
local function travel(port)
  local arrived = false
  while not arrived do
    local start = sim.time
    arrived = player.travel(port)
    played = played + (sim.time - start) / COMPRESSION
    if not player.ship.alive or player.ship.disabled then
      shunned[port] = true
      game.load("Bot (in port)")
      arrived = true
    end
  end
  played = played + TIME_IN_PORT
  for id, tonnes in pairs(player.cargo) do
    player.sell(id, tonnes)
  end
  for _, load in ipairs(player.towed) do
    player.sell_salvage(load)
  end
  player.refuel()
  if player.credits > 2 * WORKING_CAPITAL then
    player.repair()
  end
end

---The known port within two jumps to which a hold of something pays best for the time.
---@return string?, string?, integer?
local function best_run()
  local here = world.port(assert(player.port))
  local jumps, best, run = world.jumps(here.system), 0.0, {}
  for _, id in ipairs(world.ids("ports")) do
    local there = world.port(id)
    local near = jumps[there.system] <= 2 and not there.closed and not shunned[id]
    for goods, ware in pairs(id ~= here.id and there.known and near and here.market or {}) do
      local most = math.min(player.ship.room, math.floor(player.credits * 0.94 / ware.buy))
      for _, tonnes in ipairs(there.market[goods] and { most, most // 2 } or {}) do
        local gain = (world.quote(here.id, goods, tonnes) + world.quote(id, goods, -tonnes)) / (jumps[there.system] + 2)
        if gain > best then
          best, run = gain, { id, goods, tonnes }
        end
      end
    end
  end
  return table.unpack(run)
end

local function trade()
  local port, goods, tonnes = best_run()
  if goods and tonnes then
    player.buy(goods, tonnes)
  end
  travel(port or (player.port == HOME and "verge_station" or HOME))
end

---Flies out by hand to the nearest wreck that the tug can manage, and brings it to this port.
---@return boolean
local function salvage()
  local port, ship = assert(player.port), player.ship
  if world.port(port).salvage == 0 then
    return false
  end
  player.takeoff()
  local wreck
  for _, found in ipairs(ship:nearby({ kind = "wreck", most = 20 })) do
    wreck = wreck or (found.mass <= 2 * ship.mass and #found.tethers == 0 and found or nil)
  end
  local start = sim.time
  while wreck and #ship.tethers == 0 and sim.time < start + 90 do
    ship:tow(wreck, wreck.pos)
    sim.wait(0.5)
  end
  played = played + sim.time - start
  travel(port)
  return wreck ~= nil
end

local STYLES = {
  { "Trade", trade },
  { "Salvage", function()
    if not salvage() then
      travel(player.port == HOME and "verge_station" or HOME)
    end
  end },
  { "Both in turn", function()
    salvage()
    trade()
  end },
}

---@param work function
---@param credits number
---@return number minutes at the keyboard, number minutes of game time
local function earn(work, credits)
  while player.credits < credits + WORKING_CAPITAL do
    assert(played < 3 * 3600, "three hours were not enough")
    work()
  end
  return played / 60, sim.time / 60
end

print("| Living | First upgrade | New ship |\n|---|---|---|")
for _, style in ipairs(STYLES) do
  game.new({ pilot = "Bot", danger = true })
  played, shunned = 0, {}
  local name, work = table.unpack(style)
  local upgrade, upgrade_in_game = earn(work, 8000)
  travel(HOME)
  assert(player.fit(UPGRADE_SLOT, UPGRADE))
  local ship, ship_in_game = earn(work, 85000)
  travel(HOME)
  assert(player.buy_ship(SHIP, { trade_in = true }))
  print(("| %s | %.0f min (%.0f) | %.0f min (%.0f) |"):format(name, upgrade, upgrade_in_game, ship, ship_in_game))
  assert(upgrade > 5 and upgrade < 15, name .. ": the first upgrade should take about 10 minutes")
  assert(ship > 40 and ship < 90, name .. ": a new ship should take about an hour")
end
print("\nearnings: ok")
