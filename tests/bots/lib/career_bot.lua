-- Plays a whole career with the learner's hands: it takes towing work, and buys its way to a finished yard. It keeps
-- the ledger, saves and loads as it goes, and notes the minute at which it first does each thing.
local ledger, pilots, shift = require("ledger"), require("tug_pilots"), require("shift")

local bot = {}

local TIME_IN_PORT = 30 -- s
local RESERVE = 1500 -- cr that it keeps back for wages and repairs
local ROUND = { "haven", "verge_station", "plumb_yard", "own_yard" }
local YARD = "own_yard"
local PATIENCE = 7 -- minutes

local pilot, played, firsts, seen, called, failures, losses

local function first(kind, what)
  if not seen[what] then
    seen[what], firsts[#firsts + 1] = true, { minute = played / 60, kind = kind, what = what }
  end
end

local function keep_books()
  if ledger.is_behind() then ledger.settle() end
end

local function fly_to(port)
  local give_up = sim.time + 600
  while player.port ~= port do
    assert(player.ship.alive and sim.time < give_up, ("it could not reach %s: %s"):format(port, player.message))
    if not player.autopilot then player.engage(port) end
    played = played + 0.25 / shift.compression()
    sim.wait(0.25)
    keep_books()
  end
end

-- Does something whose price is known beforehand.
local function spend(heading, price, done, refusal)
  assert(done, refusal)
  ledger.settle(heading, -price)
end

local function service()
  local ship, rules = player.ship, world.rules.trade
  local rate = player.port == YARD and player.modules.yard_tanks and 0 or 1
  local fuel = math.ceil((ship.max_fuel - ship.fuel) * rules.fuel_price * rate)
  local repair = math.ceil((1 - ship.condition) * world.def("ships", ship.hull).price * rules.repair * rate)
  if fuel + repair < player.credits then
    if player.refuel() then ledger.settle("upkeep", -fuel) end
    if player.repair() then ledger.settle("upkeep", -repair) end
  end
end

local function call_at(port)
  fly_to(port)
  played, called[port] = played + TIME_IN_PORT, true
  service()
end

local function nearest_yard()
  local jumps, best = world.jumps(world.system), ROUND[1]
  for _, id in ipairs(world.ids("ports")) do
    local port = world.port(id)
    best = port.berths[1] and not port.closed and jumps[port.system] < jumps[world.port(best).system] and id or best
  end
  return best
end

-- Works an offer, or with none the mission of this id that is under way. The time in port is counted with the job.
local function work(id, offer)
  assert(not offer or player.accept(offer))
  ledger.settle()
  game.save("before the tow")
  local books = ledger.copy()
  local result = shift.play(pilot, id, nil, keep_books)
  played = played + result.seconds
  failures = failures + (result.finished and 0 or 1)
  if not player.ship.alive then
    -- As a player would, it loads its last save and gives that job up. The time is still counted.
    game.load("before the tow")
    ledger.restore(books)
    losses = losses + 1
  end
  if player.mission(id) == "active" then assert(player.abort(id)) end
  ledger.settle()
  if not player.port then
    player.ship:let_go()
    player.order_crew("let_go")
    fly_to(nearest_yard())
  end
  service()
  first("rank", "the rank of " .. world.def("ranks", player.rank).name)
  return result.finished
end

---- What it buys, in order. Each has the `port` for it, its `price`, and `buy`. It waits for a `rank`.

local function price_of(ship)
  local def, price = world.def("ships", ship), 0
  for _, slot in ipairs(def.slots) do
    price = price + (slot.outfit and world.def("outfits", slot.outfit).price or 0)
  end
  return def.price + price
end

local function gear(id)
  local function buy(price)
    for _, slot in ipairs(player.ship:slots_for(id)) do
      if not player.ship.slots[slot].outfit then return spend("ships", price, player.fit(slot, id)) end
    end
    error("no slot for " .. id)
  end
  return { kind = "gear", what = id, port = "haven", price = world.def("outfits", id).price, buy = buy }
end

local function place_in_hangar(hull)
  for place, stored in ipairs(player.hangar) do
    if stored.hull == hull and stored.port == player.port then return place end
  end
end

-- The ship that it was flying is stored. With `spare`, it gets back into that one.
local function ship(id, spare)
  local function buy(price)
    local old = player.ship.hull
    spend("ships", price, player.buy_ship(id))
    assert(not spare or player.switch_ship(place_in_hangar(old)))
  end
  return { kind = "ship", what = (spare and "a spare " or "a ") .. id, port = "haven", price = price_of(id), buy = buy,
    rank = world.def("ships", id).rank }
end

local function skipper(id, port)
  local terms = world.def("characters", id).skipper
  return { kind = "crew", what = id, port = port, price = terms.fee, rank = terms.rank,
    buy = function(price) spend("skippers' wages", price, player.hire_skipper(id)) end }
end

local function tug_for(id, hull)
  return { kind = "crew", what = ("%s in a %s"):format(id, hull), port = "haven", price = 0,
    buy = function() assert(player.assign_skipper(id, place_in_hangar(hull))) end }
end

local function post(id, system, field)
  return { kind = "crew", what = ("%s at work in %s"):format(id, system), port = "haven", price = 0,
    buy = function() assert(player.post_skipper(id, system, field)) end }
end

local function module(id)
  local def = world.def("modules", id)
  local function buy(price)
    spend("yard", price, world.signal("company_order", { module = id }))
    for _ = 1, 4 do
      if player.modules[id] then return end
      -- A module that was lost has been paid for, and is fetched again.
      if player.mission("company_module") ~= "active" then
        call_at(YARD)
        spend("yard", 0, world.signal("company_order", { module = id }))
      end
      work("company_module")
    end
    assert(player.modules[id], "it could not fetch " .. id)
  end
  return { kind = "module", what = id, port = YARD, price = def.price, rank = def.rank, buy = buy }
end

local function shopping_list()
  return {
    gear("bridle"), gear("clamp_thruster"), ship("snips", true), skipper("skipper_okoro", "haven"),
    tug_for("skipper_okoro", "snips"), module("yard_deed"), module("yard_store"), ship("capstan"),
    module("yard_bunkhouse"), skipper("skipper_marlow", "verge_station"), post("skipper_okoro", "verge", "lay_by"),
    tug_for("skipper_marlow", "dray"), module("yard_tanks"), module("yard_chandlery"), module("yard_breaker"),
    ship("bollard"), module("yard_office"), module("yard_canteen"), module("yard_dock"), ship("windlass"),
    tug_for("skipper_okoro", "capstan"), tug_for("skipper_marlow", "bollard"), module("yard_smelter"),
  }
end

local function shop(list)
  local item = list[1]
  while item and player.has_rank(item.rank) and player.credits >= item.price + RESERVE do
    if player.port ~= item.port then call_at(item.port) end
    first(item.kind, item.what)
    item.buy(item.price)
    table.remove(list, 1)
    item = list[1]
  end
end

---- What it does for a living.

local function is_towing(offer)
  for _, kind in ipairs(shift.KINDS) do
    if offer.id == kind then return (offer.m.hull and offer.m.hull.mass or 0) <= 1500 and kind ~= "job_cutting" end
  end
  return offer.id == "job_site" or offer.id:find("^contract_") or offer.id:find("^uncharted_")
end

local function novelty_of(offer)
  return offer.id == "job_site" and "the site " .. offer.m.site
    or offer.m.ground and ("%s, %s"):format(offer.id, offer.m.ground) or offer.id
end

-- After a while with nothing new, it goes looking for something, whatever that pays.
local function is_restless()
  return played / 60 > firsts[#firsts].minute + PATIENCE
end

-- It likes the best pay for the distance, and something that it has not tried a little more.
local function best_offer()
  local best, most = nil, 0
  for _, offer in ipairs(player.offers) do
    local novelty = seen[novelty_of(offer)] and 1 or is_restless() and 1000 or 1.5
    local appeal = offer.reward / (1 + 0.4 * offer.jumps) * novelty
    if is_towing(offer) and not offer.refusal and offer.jumps <= 2 and appeal > most then
      best, most = offer, appeal
    end
  end
  return best, most
end

-- It keeps to a round of yards near home, unless it is restless. Then it makes for the nearest that it has not seen.
local function move_on()
  local next_port, jumps = ROUND[1], world.jumps(world.system)
  for place, id in ipairs(ROUND) do
    next_port = id == player.port and ROUND[place % #ROUND + 1] or next_port
  end
  local fewest = math.huge
  for _, id in ipairs(is_restless() and world.ids("ports") or {}) do
    local port = world.port(id)
    if port.berths[1] and not port.closed and not called[id] and jumps[port.system] < fewest then
      next_port, fewest = id, jumps[port.system]
    end
  end
  call_at(next_port)
end

local function save_and_load()
  local hash = sim.hash()
  game.save("career")
  game.load("career")
  assert(sim.hash() == hash, "the game changed in being saved and loaded")
end

-- The game's own accounts must agree with the ledger, heading by heading.
local function audit(opening)
  local books, net = ledger.totals, 0
  local expected = {
    jobs = books.rewards, ships = books.ships, upkeep = books.upkeep, wages = books["skippers' wages"],
    yard = books.yard, crew = books["skippers' loads"], other = (books.relief or 0) + (books["missions' own"] or 0),
  }
  for account, totals in pairs(player.accounts) do
    local balance = totals.income - totals.spending
    assert(balance == (expected[account] or 0), ("%s is %d, and not %s"):format(account, balance, expected[account]))
    net = net + balance
  end
  assert(opening + net == player.credits)
end

-- Plays until everything is bought and the top rank is held, or for `most_minutes` at the keyboard. Returns whether it
-- got there, the first times, the minutes at the keyboard, the number of tows that failed, and how many of those lost
-- the tug.
function bot.play(options)
  game.new({ seed = options.seed })
  pilot, played, firsts, seen, called, failures, losses = pilots.learner, 0, {}, {}, {}, 0, 0
  first("rank", "the rank of " .. world.def("ranks", player.rank).name)
  shift.buys_gear, shift.flies_home, ledger.totals = true, true, {}
  ledger.open()
  local list, opening, turns, usual = shopping_list(), player.credits, 0, 0
  while (#list > 0 or not player.has_rank("commodore")) and played < 60 * options.most_minutes do
    shop(list)
    local offer, appeal = best_offer()
    -- Work that pays far less than it is used to is not worth stopping for.
    if offer and appeal > 0.3 * usual and not (is_restless() and seen[novelty_of(offer)]) then
      first("work", novelty_of(offer))
      work(offer.id, offer)
      usual = math.max(0.9 * usual, offer.reward / (1 + 0.4 * offer.jumps))
    else
      usual = 0.8 * usual
      move_on()
    end
    turns = turns + 1
    if turns % 5 == 0 then save_and_load() end
    if options.report then options.report(played / 60, offer) end
  end
  audit(opening)
  shift.buys_gear, shift.flies_home = false, false
  return #list == 0 and player.has_rank("commodore"), firsts, played / 60, failures, losses
end

return bot
