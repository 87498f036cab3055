-- What pirates ask for, and what they will take instead.
local flying = require("pirate_flying")

local prices = {}

---@class Ask
---@field kind "load"|"cargo"|"money"
---@field load? Ship
---@field commodity? string
---@field tonnes? integer
---@field carrier? Ship The pirate that has room for the cargo.
---@field price integer The credits that the gang would take instead, or that it asks for.

local STAKE_SHARE = 0.2 -- of the cargo and the load
local MEANS_SHARE = 0.03 -- of the player's credits, but never more than the stake's share again
local MOST_OF_MEANS = 0.5 -- A demand for money is for at most this share of what there is, since they want to be paid.
local LEAST = 100 -- credits
local CONTRACT_STAKE = 1500 -- credits. A mission's load is worth at least this to the pilot who has signed for it.
local CARGO_SHARE = 0.5 -- of the most valuable lot
local LEAST_TONNES = 3 -- Less is not worth opening the hatch for.
local RANSOM_SHARE = 0.008 -- of the pirate's ship's price

---@param credits number
---@return integer
function prices.round(credits)
  return math.max(math.floor(credits / 10 + 0.5), 1) * 10
end

---@param commodity string
---@return number
local function usual_price(commodity)
  local def = world.def("commodities", commodity)
  return def and def.price or 0
end

---The credits that the player stands to lose.
---@param load Ship?
---@return number
local function stake(load)
  local worth = load and math.max(world.appraise(load).worth, load.reserved and CONTRACT_STAKE or 0) or 0
  for commodity, tonnes in pairs(player.ship.cargo) do
    worth = worth + usual_price(commodity) * tonnes
  end
  return worth
end

---What it costs to be left alone, before any shot is fired.
---@return integer
function prices.bribe()
  local share = stake(flying.load_of(player.ship)) * STAKE_SHARE
  local price = share + math.min(player.credits * MEANS_SHARE, math.max(share, LEAST))
  return prices.round(math.max(price, LEAST))
end

---@param ship Ship
---@return integer
function prices.ransom(ship)
  return prices.round(ship.price * RANSOM_SHARE)
end

---The most valuable lot in the hold that no mission is counting on.
---@return string? commodity, integer tonnes
local function best_lot()
  local own = {}
  for commodity, tonnes in pairs(player.ship.cargo) do
    own[commodity] = tonnes
  end
  for _, job in ipairs(player.missions) do
    for commodity, tonnes in pairs(job.cargo) do
      own[commodity] = (own[commodity] or 0) - tonnes
    end
  end
  local best, most = nil, 0
  for _, commodity in ipairs(world.ids("commodities")) do
    local worth = own[commodity] and own[commodity] * usual_price(commodity) or 0
    if worth > most then
      best, most = commodity, worth
    end
  end
  return best, best and own[best] or 0
end

---@param ships Ship[]
---@return Ship?
local function roomiest(ships)
  local best = nil
  for _, ship in ipairs(ships) do
    best = best and best.room >= ship.room and best or ship
  end
  return best
end

---What a gang asks for. It never asks for a mission's load or cargo, so that giving in cannot fail the mission.
---@param ships Ship[]
---@return Ask
function prices.ask(ships)
  local load, price = flying.load_of(player.ship), prices.bribe()
  local commodity, aboard = best_lot()
  local carrier = roomiest(ships)
  local tonnes = math.min(math.ceil(aboard * CARGO_SHARE), carrier and carrier.room or 0)
  local cargo_worth = commodity and tonnes >= LEAST_TONNES and tonnes * usual_price(commodity) or 0
  local load_worth = load and not load.reserved and world.appraise(load).worth or 0
  if math.max(cargo_worth, load_worth) < price then
    local affordable = math.max(player.credits * MOST_OF_MEANS, LEAST)
    return { kind = "money", price = prices.round(math.min(price, affordable)) }
  elseif load_worth >= cargo_worth then
    return { kind = "load", load = load, price = price }
  end
  return { kind = "cargo", commodity = commodity, tonnes = tonnes, carrier = carrier, price = price }
end

return prices
