-- Ways of making a living, each played for a while. Each returns credits for a minute at the keyboard.
local pilots, shift, survey = require("tug_pilots"), require("shift"), require("site_survey")

local livings = {}

local TIME_IN_PORT, FIGHT = 30, 15 -- s
local SKIPPERS = { { "skipper_okoro", "haven" }, { "skipper_marlow", "verge_station" } }

-- Gives the player the top rank, plenty of money, and these ships. All but the first get skippers.
function livings.fit_out(hulls)
  assert(player.pay(10000000 - player.credits))
  for place = 2, #hulls do
    local who, port = table.unpack(SKIPPERS[place - 1])
    player.build("yard_canteen")
    assert(player.teleport(port) and player.give_ship(hulls[place]))
    assert(player.hire_skipper(who) and player.assign_skipper(who, #player.hangar))
  end
  assert(player.teleport("haven") and player.give_ship(hulls[1]) and player.switch_ship(#player.hangar))
end

function livings.new_commodore(options)
  game.new(options)
  survey.earn("commodore")
end

-- The expert works a tow of each of a list of kinds, or one kind at every yard that offers it. Each begins from the
-- game as it is now, and a failure counts, for nothing. Also returns the tows that were finished, and those tried.
function livings.towing(work)
  local credits, seconds, finished, tried = 0, 0, 0, 0
  local is_one_kind = type(work) == "string"
  game.save("fitted")
  for _, item in ipairs(is_one_kind and shift.yards() or work) do
    game.load("fitted")
    local job = is_one_kind and shift.work_at(item, work) or not is_one_kind and shift.find_work(item)
    if job then
      local result = shift.play(pilots.expert, is_one_kind and work or item, job)
      credits, seconds = credits + result.credits, seconds + result.seconds
      finished, tried = finished + (result.finished and 1 or 0), tried + 1
    end
  end
  game.load("fitted")
  return 60 * credits / seconds, finished, tried
end

-- Flies by autopilot until `is_there`, and returns the seconds at the keyboard. It gives up after five minutes.
local function fly(engage, is_there)
  local seconds, give_up = 0, sim.time + 300
  while not is_there() and sim.time < give_up do
    if not player.autopilot then engage() end
    seconds = seconds + 0.5 / shift.compression()
    sim.wait(0.5)
  end
  return seconds
end

local function fly_to(place)
  return fly(function() player.engage(place) end,
    function() return player.port == place or world.system == place and not player.ship.arriving end)
end

local function best_cargo(there)
  local here, best = world.port(player.port), { 0 }
  for goods in pairs(there.market) do
    for _, share in ipairs(here.market[goods] and { 1, 0.5, 0.25, 0.1 } or {}) do
      local tonnes = math.max(math.floor(player.ship.room * share), 1)
      local gain = world.quote(here.id, goods, tonnes) + world.quote(there.id, goods, -tonnes)
      best = gain > best[1] and { gain, goods, tonnes } or best
    end
  end
  return best
end

-- A trader who knows every price and never lacks capital makes the best run within two jumps, again and again.
function livings.trade(minutes)
  local opening, seconds = player.credits, 0
  while seconds < 60 * minutes do
    local jumps, best, most = world.jumps(world.system), nil, -1
    for _, id in ipairs(world.ids("ports")) do
      local port = world.port(id)
      local cargo = id ~= player.port and not port.closed and jumps[port.system] <= 2 and best_cargo(port)
      if cargo and cargo[1] / (jumps[port.system] + 2) > most then
        best, most = { id, cargo[2], cargo[3] }, cargo[1] / (jumps[port.system] + 2)
      end
    end
    assert(not best[2] or player.buy(best[2], best[3]))
    seconds = seconds + fly_to(best[1]) + TIME_IN_PORT
    assert(not best[2] or player.sell(best[2], best[3]))
    player.refuel()
  end
  return 60 * (player.credits - opening) / seconds
end

local function lists(faction, other)
  for _, id in ipairs(faction and world.def("factions", faction).allies or {}) do
    if id == other then return true end
  end
  return false
end

local function nearest_fence(owner)
  local jumps, best = world.jumps(world.system), nil
  for _, id in ipairs(world.ids("ports")) do
    local port = world.port(id)
    local minds = port.faction == owner or lists(port.faction, owner) or lists(owner, port.faction)
    if port.salvage > 0 and not port.closed and not minds and (not best or jumps[port.system] < jumps[best.system]) then
      best = port
    end
  end
  return best.id
end

local function best_prey(wanted)
  local best
  for _, ship in ipairs(player.ship:nearby({ kind = "ship", disabled = false, range = 9000, most = 40 })) do
    local can_tow = ship.mass < 20 * player.ship.mass and 25 + 0.03 * ship.mass <= player.ship.max_fuel
    if can_tow and not ship.reserved and wanted(ship) and (not best or ship.price > best.price) then best = ship end
  end
  return best
end

-- The fight is won in 15 s with no chase and no damage to either side, as if by ion guns and escorts that cost
-- nothing, and nobody minds afterwards. That is better than any player can do.
local function capture(prey)
  local standings = {}
  for _, id in ipairs(world.ids("factions")) do standings[id] = world.standing(id) end
  prey:damage(prey.shield + prey.armour * 0.9, player.ship)
  prey:add({ armour = prey.max_armour })
  prey:place({ vel = { 0, 0 } })
  for id, points in pairs(standings) do world.add_standing(id, points - world.standing(id)) end
end

-- Takes the dearest ship that `wanted` accepts, and has the expert berth it at the nearest yard that will buy it. With
-- nothing in sight, it moves on to the next of `haunts`, or waits if there is only one.
function livings.piracy(minutes, haunts, wanted)
  local opening, seconds, turn = player.credits, 0, 1
  assert(player.teleport(haunts[1]) and player.ship:set({ invulnerable = true, hidden = true }))
  while seconds < 60 * minutes do
    if player.port then assert(player.takeoff()) end
    local prey = best_prey(wanted)
    if prey then
      local owner = prey.faction
      capture(prey)
      shift.yard = nearest_fence(owner)
      seconds = seconds + FIGHT + shift.play(pilots.expert, "salvage", prey).seconds
    elseif world.system == haunts[turn % #haunts + 1] then
      sim.wait(20)
      seconds = seconds + 20
    else
      turn = turn % #haunts + 1
      seconds = seconds + fly_to(haunts[turn])
    end
  end
  return 60 * (player.credits - opening) / seconds
end

-- Sells the dearest wreck near one yard, again and again, and waits when there is none.
function livings.one_field(minutes, yard)
  local opening, seconds = player.credits, 0
  shift.yard = yard
  assert(player.ship:set({ invulnerable = true }))
  while seconds < 60 * minutes do
    assert(player.teleport(yard) and player.takeoff())
    sim.wait(0.5)
    local best
    for _, wreck in ipairs(player.ship:nearby({ kind = "wreck", range = 5000, most = 60 })) do
      local is_free = #wreck.tethers == 0 and not wreck.reserved and wreck.mass < 12 * player.ship.mass
      local is_dearer = not best or world.appraise(wreck).worth > world.appraise(best).worth
      best = is_free and not wreck.handled and is_dearer and wreck or best
    end
    seconds = seconds + (best and shift.play(pilots.expert, "salvage", best).seconds or 60)
  end
  return 60 * (player.credits - opening) / seconds
end

return livings
