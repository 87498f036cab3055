-- A scripted player makes a living in the starting ship, three ways, and this prints how long the first upgrade and the
-- first new ship take. It uses only what a player can see, and meets the pirates that a player would.
local player = player --[[@as ScenarioPlayer]]
local PILOT, HOME, SYSTEM_SLOT = "Bot", "haven", 2
local TIME_IN_PORT = 30 -- s
local WORKING_CAPITAL = 2000 -- What is left to trade with after the upgrade.
local REACH = 2 -- jumps
local WRECKS_A_VISIT = 3

local played = 0.0 -- Seconds at the keyboard.

---@type table<string, boolean>
local shunned = {} -- Ports that cost a beating to reach.

---@type table<string, number>
local last_worked = {} -- By system, in seconds at the keyboard.

---How much faster than real time the autopilot is running the game.
---@param ship Ship
---@return number
local function compression(ship)
  local enemy = ship:nearest({ attitude = "hostile", disabled = false, range = 1500 })
  return enemy and 1 or ship.arriving and 2 or 4
end

---@return boolean
local function beaten()
  return not player.ship or not player.ship.alive or player.ship.disabled
end

---Presses on through danger, as a player with cargo aboard would, and goes back to the last save if that ends badly.
---@param port string
local function fly_to(port)
  local STEP = 0.25
  while player.port ~= port and not beaten() do
    if not player.autopilot then
      assert(player.engage(port))
    end
    played = played + STEP / compression(player.ship)
    sim.wait(STEP)
  end
  if beaten() then
    shunned[port] = true
    game.load(PILOT .. " (in port)")
  end
end

---Sells everything and sees to the ship.
local function do_business()
  played = played + TIME_IN_PORT
  assert(played < 3 * 3600, "three hours were not enough")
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

---@param port string
local function call_at(port)
  fly_to(port)
  do_business()
end

---The ports that the player has heard of and can land at, each with its distance in `jumps`.
---@return table[]
local function open_ports()
  local jumps, ports = world.jumps(world.system), {}
  for _, id in ipairs(world.ids("ports")) do
    local port = world.port(id) --[[@as table]]
    if port.known and not port.closed and not shunned[id] then
      port.jumps = jumps[port.system]
      ports[#ports + 1] = port
    end
  end
  return ports
end

---The open port with the lowest cost. One whose cost is false or nil is passed over.
---@param cost_of fun(port: table): number|false|nil
---@return string
local function choose_port(cost_of)
  local best, least = HOME, math.huge
  for _, port in ipairs(open_ports()) do
    local cost = cost_of(port)
    if cost and cost < least then
      best, least = port.id, cost
    end
  end
  return best
end

---What pays best to carry from this port to another.
---@param there table
---@return number gain, string? goods, integer? tonnes
local function best_load(there)
  local here = world.port(assert(player.port))
  ---@type any[]
  local best = { 0 }
  for _, goods in ipairs(world.ids("commodities")) do
    if here.market[goods] and there.market[goods] then
      local most = math.min(player.ship.room, math.floor(player.credits * 0.94 / here.market[goods].buy))
      for _, tonnes in ipairs({ most, most // 2 }) do
        local gain = world.quote(here.id, goods, tonnes) + world.quote(there.id, goods, -tonnes)
        best = gain > best[1] and { gain, goods, tonnes } or best
      end
    end
  end
  return best[1], best[2], best[3]
end

---@param port string
local function carry_to(port)
  local _, goods, tonnes = best_load(world.port(port))
  if goods and tonnes then
    player.buy(goods, tonnes)
  end
  call_at(port)
end

---Makes the run that pays best for its time.
local function trade()
  carry_to(choose_port(function(port)
    return port.id ~= player.port and port.jumps <= REACH and -best_load(port) / (port.jumps + 2)
  end))
end

---@param ship Ship
---@return Ship?
local function biggest_wreck(ship)
  local biggest
  for _, wreck in ipairs(ship:nearby({ kind = "wreck", most = 40 })) do
    local free = #wreck.tethers == 0 and not wreck.reserved
    if free and wreck.mass > (biggest and biggest.mass or 0) then
      biggest = wreck
    end
  end
  return biggest
end

---Flies out by hand to the biggest wreck on the radar, and brings it to this port's yard.
---@return boolean delivered False if there was none, or pirates took it.
local function fetch_wreck()
  local port, ship = assert(player.port), player.ship
  if world.port(port).salvage == 0 then
    return false
  end
  assert(player.takeoff())
  local wreck = biggest_wreck(ship)
  local start = sim.time
  while wreck and #ship.tethers == 0 and sim.time < start + 90 and not beaten() do
    ship:tow(wreck, wreck.pos)
    sim.wait(0.5)
  end
  played = played + sim.time - start
  fly_to(port)
  local delivered = #player.towed > 0
  if delivered then
    do_business()
  end
  return delivered
end

local wrecks_taken = 0

---Takes the best of the wrecks here, then moves to the yard nearby that has had the longest rest.
local function salvage()
  if wrecks_taken < WRECKS_A_VISIT and fetch_wreck() then
    wrecks_taken = wrecks_taken + 1
    return
  end
  wrecks_taken, last_worked[world.system] = 0, played
  call_at(choose_port(function(port)
    return port.salvage > 0 and port.jumps <= REACH and (last_worked[port.system] or 0) + 60 * port.jumps
  end))
end

local just_towed = false

---Trades, and fetches one wreck at each port that has a yard.
local function both()
  just_towed = not just_towed and fetch_wreck()
  if not just_towed then
    trade()
  end
end

---What something costs, from the refusal that a pilot who cannot pay is given.
---@param bought boolean
---@param refusal string
---@return integer
local function asking_price(bought, refusal)
  local short = assert(not bought and refusal:match("^you need ([%d,]+) cr more"), refusal)
  return player.credits + assert(math.tointeger(tonumber((short:gsub(",", "")))))
end

---Works until there is this much money, then goes to the nearest port that sells the thing.
---@param work function
---@param credits integer
---@param shelf "outfits"|"ships"
---@param id string
---@return number minutes At the keyboard.
---@return number game_minutes
local function save_up(work, credits, shelf, id)
  local function sells(port)
    for _, sold in ipairs(port[shelf]) do
      if sold == id then
        return true
      end
    end
    return false
  end
  while player.credits < credits do
    work()
  end
  local minutes, game_minutes = played / 60, sim.time / 60
  while not sells(world.port(assert(player.port))) do
    call_at(choose_port(function(port) return sells(port) and port.jumps end))
  end
  return minutes, game_minutes
end

local LIVINGS = {
  { name = "Trade", work = trade, upgrade = "cargo_rack", ship = "mule" },
  { name = "Salvage", work = salvage, upgrade = "tow_engine", ship = "capstan" },
  { name = "Both in turn", work = both, upgrade = "cargo_rack", ship = "capstan" },
}

print("Minutes at the keyboard, with minutes of game time in brackets.\n")
print("| Living | First upgrade | New ship |\n|---|---|---|")
for _, living in ipairs(LIVINGS) do
  assert(game.new({ pilot = PILOT, danger = true }))
  played, shunned, last_worked, wrecks_taken, just_towed = 0, {}, {}, 0, false
  local upgrade_price = asking_price(player.fit(SYSTEM_SLOT, living.upgrade))
  local ship_price = asking_price(player.buy_ship(living.ship, { trade_in = true }))

  local upgrade, upgrade_in_game = save_up(living.work, upgrade_price + WORKING_CAPITAL, "outfits", living.upgrade)
  assert(player.fit(SYSTEM_SLOT, living.upgrade))
  local ship, ship_in_game = save_up(living.work, ship_price, "ships", living.ship)
  assert(player.buy_ship(living.ship, { trade_in = true }))

  print(("| %s | %.1f (%.0f) | %.0f (%.0f) |"):format(living.name, upgrade, upgrade_in_game, ship, ship_in_game))
  assert(upgrade > 5 and upgrade < 15, living.name .. ": the first upgrade should take about 10 minutes")
  assert(ship > 40 and ship < 90, living.name .. ": a new ship should take about an hour")
end
print("\nearnings: ok")
