-- The conversation with a pirate that has not surrendered: giving in, bribing, haggling, bluffing and refusing.
local demands = require("parley_demands")
local flying = require("pirate_flying")
local gangs = require("parley_gangs")
local lines = require("pirate_lines")
local prices = require("parley_prices")
local text = require("towline.text")
local tr, tr_inline = text.tr, text.tr_inline

local bargains = {}

---@class Bargain
---@field pirate Pirate
---@field price? integer What the pirate is sure to take. A conversation about a surrender has none.

local FIGHTING_PRICE = 2 -- times the price before the fight
local LOW_OFFER, COUNTER_OFFER = 0.5, 0.8 -- of the price
local TAKES_LOW, HAGGLES = 0.3, 0.45 -- These are the chances for a low offer. The rest is the chance of a refusal.
local BARE_BLUFF, BACKED_BLUFF = 0.3, 0.75 -- These are the chances that one pirate believes a bluff.
local SAFETY_IN_NUMBERS = 0.8 -- Each further pirate multiplies that chance by this.

---The bluff that suits the player's position, and whether there is anything to back it.
---@param pirate Ship
---@return Text, boolean
local function best_bluff(pirate)
  local load = flying.load_of(player.ship)
  for _, other in ipairs(player.ship:nearby({ kind = "ship", disabled = false, most = 30 })) do
    if other.armed and other.loot == 0 and other.price >= pirate.price and pirate:attitude(other) == "hostile" then
      return tr("Bluff: \"I'm the bait. Have a look at your radar.\""), true
    end
  end
  if load and load.kind == "rock" then
    return tr("Bluff: \"Ask the last lot what this rock is for.\""), true
  end
  return tr("Bluff: \"There's a patrol one minute behind me.\""), false
end

---@param ask Ask
---@return Text
local function giving_in(ask)
  if ask.kind == "cargo" then
    return tr("Hand over {} t of {}.", ask.tonnes, tr_inline(world.def("commodities", ask.commodity).name))
  end
  return ask.kind == "load" and tr("Drop the load.") or tr("Pay {} cr.", ask.price)
end

---@param m Parley
---@param pirate Pirate
---@return Demand?
local function demand_of(m, pirate)
  return m.demand and m.demand.speaker.gang == pirate.gang and m.demand or nil
end

---@param m Parley
---@param pirate Pirate
---@param words Text
---@param price integer
local function converse(m, pirate, words, price)
  local gang, demand, choices = gangs.of(m, pirate), demand_of(m, pirate), {}
  local function offer(id, allowed, label)
    choices[#choices + 1] = allowed and { id = id, text = label } or nil
  end
  local low = prices.round(price * LOW_OFFER)
  local wants_goods = demand and demand.ask.kind ~= "money"
  offer("comply", demand and wants_goods and demands.can_meet(demand.ask), demand and giving_in(demand.ask))
  offer("pay", player.credits >= price, wants_goods and tr("Pay {} cr instead.", price) or tr("Pay {} cr.", price))
  offer("haggle", player.credits >= low and not gang.haggled, tr("Offer {} cr, and risk offending them.", low))
  offer("bluff", demand and not gang.haggled, (best_bluff(pirate.ship)))
  offer("refuse", true, demand and tr("Refuse, and fight.") or tr("No deal."))
  m.talk = { pirate = pirate, price = price }
  mission.say({ { raider = words } }, choices)
end

---Answers the player's hail.
---@param m Parley
---@param pirate Pirate
function bargains.open(m, pirate)
  local demand, gang = demand_of(m, pirate), gangs.of(m, pirate)
  if demand then
    converse(m, demand.speaker, demand.words, demand.ask.price)
  elseif gang.stance == "deal" or pirate.paroled then
    pirate.ship:say(lines.pick(pirate.paroled and "paroled" or "deal"))
  elseif pirate.ship:attitude(player.ship) == "hostile" then
    local fighting = gang.stance == "fight"
    local price = prices.bribe() * (fighting and FIGHTING_PRICE or 1)
    converse(m, pirate, lines.pick(fighting and "sell_peace" or "sell_passage", price), price)
  end
end

---@param m Parley
---@param pirate Pirate
---@param price integer
local function pay(m, pirate, price)
  if player.pay(-price) then
    gangs.make_deal(m, pirate, "deal")
  end
end

---@param m Parley
---@param pirate Pirate
---@param price integer
local function haggle(m, pirate, price)
  local luck, gang = math.random(), gangs.of(m, pirate)
  gang.haggled = true
  if luck < TAKES_LOW then
    pay(m, pirate, prices.round(price * LOW_OFFER))
  elseif luck < TAKES_LOW + HAGGLES then
    local counter = prices.round(price * COUNTER_OFFER)
    converse(m, pirate, lines.pick("haggle", counter), counter)
  else
    gangs.start_fight(m, pirate)
    pirate.ship:say(lines.pick("insulted"))
  end
end

---@param m Parley
---@param pirate Pirate
local function bluff(m, pirate)
  local _, backed = best_bluff(pirate.ship)
  local chance = (backed and BACKED_BLUFF or BARE_BLUFF) * SAFETY_IN_NUMBERS ^ (#gangs.fighters(m, pirate) - 1)
  if math.random() < chance then
    gangs.make_deal(m, pirate, "bluffed")
  else
    gangs.start_fight(m, pirate, "bluff_called")
  end
end

---@param m Parley
---@param talk Bargain
---@param choice string
function bargains.answer(m, talk, choice)
  local pirate, demand = talk.pirate, demand_of(m, talk.pirate)
  if choice == "comply" and demand then
    demands.meet(m)
  elseif choice == "pay" then
    pay(m, pirate, talk.price)
  elseif choice == "haggle" then
    haggle(m, pirate, talk.price)
  elseif choice == "bluff" then
    bluff(m, pirate)
  elseif demand then
    gangs.start_fight(m, pirate, "refused")
  end
end

return bargains
