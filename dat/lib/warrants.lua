-- The warrants that factions hold against a player who has stolen their ships. They are kept in `campaign`, where tabs
-- and other missions can read them.
local warrants = {}

---@class Warrant
---@field faction string
---@field name string The faction's name.
---@field debt integer Credits.
---@field thefts integer Every theft from this faction, including those that have been paid for.
---@field ship string The name of the last ship that was stolen.
---@field withheld number The standing that comes back when the debt is paid.

local MOST_STANDING = 0 -- While a warrant stands.
local FIRST_MULTIPLE, EACH_REPEAT, MOST_MULTIPLE = 2, 0.5, 4 -- Times what a theft gained.
local COSTS = 1000 -- cr for each theft

warrants.FLOAT = 1000 -- cr that a part payment leaves the player, to buy fuel and earn the rest

---@param faction string
---@param field string
---@return string
local function key(faction, field)
  return "warrant_" .. field .. "_" .. faction
end

---@param faction? string
---@return boolean
function warrants.stands(faction)
  return faction ~= nil and campaign[key(faction, "debt")] ~= nil
end

---A copy of the faction's warrant, if it has one.
---@param faction string
---@return Warrant?
function warrants.of(faction)
  local def = warrants.stands(faction) and world.def("factions", faction)
  return def and {
    faction = faction, name = def.name, debt = campaign[key(faction, "debt")], ship = campaign[key(faction, "ship")],
    thefts = campaign[key(faction, "thefts")], withheld = campaign[key(faction, "withheld")] or 0,
  } or nil
end

---@return Warrant[]
function warrants.all()
  local list = {}
  for _, faction in ipairs(campaign.warrants and world.ids("factions") or {}) do
    list[#list + 1] = warrants.of(faction)
  end
  return list
end

---Whether a deal at a yard was a theft. A faction that starts the game as the player's enemy is fair game.
---@param e Event
---@return boolean
function warrants.is_theft(e)
  local owner = e.stolen and e.deal ~= "return" and e.faction and world.def("factions", e.faction)
  return owner and owner.standing > world.rules.standing.hostile or false
end

---What a deal left the player better off by, counting a ship or outfits that were kept at what they would sell for.
---@param e Event
---@return number
local function gain_from(e)
  local trade, hull = world.rules.trade, e.hull ~= "" and world.def("ships", e.hull)
  local outfits = (e.price - (hull and hull.price or 0)) * trade.outfit_resale
  local kept = e.deal == "strip" and outfits or 0
  if e.deal == "restore" then
    kept = outfits + (hull and hull.price or 0) * trade.hull_resale
  end
  return math.max(e.credits + kept, e.price * trade.salvage)
end

---Adds a theft to its victim's warrant, and returns the warrant.
---@param e Event
---@return Warrant
function warrants.issue(e)
  local faction = assert(e.faction)
  local earlier = campaign[key(faction, "thefts")] or 0
  local owed = gain_from(e) * math.min(FIRST_MULTIPLE + EACH_REPEAT * earlier, MOST_MULTIPLE) + COSTS
  if not warrants.stands(faction) then
    campaign.warrants = (campaign.warrants or 0) + 1
  end
  campaign[key(faction, "debt")] = (campaign[key(faction, "debt")] or 0) + math.ceil(owed / 100) * 100
  campaign[key(faction, "thefts")], campaign[key(faction, "ship")] = earlier + 1, e.name
  return assert(warrants.of(faction))
end

---Adds this share of a warrant's debt to it.
---@param faction string
---@param share number
function warrants.add_costs(faction, share)
  local debt = campaign[key(faction, "debt")]
  campaign[key(faction, "debt")] = debt and debt + math.ceil(debt * share)
end

---Sets aside whatever good standing the player has with each faction that holds a warrant.
function warrants.withhold_goodwill()
  for _, warrant in ipairs(warrants.all()) do
    local excess = world.standing(warrant.faction) - MOST_STANDING
    if excess > 0 then
      world.add_standing(warrant.faction, -excess)
      campaign[key(warrant.faction, "withheld")] = warrant.withheld + excess
    end
  end
end

---What the player can pay now: the whole debt, or else all but the float.
---@param warrant Warrant
---@return integer
function warrants.affordable(warrant)
  return player.credits >= warrant.debt and warrant.debt or math.max(player.credits - warrants.FLOAT, 0)
end

---@param warrant Warrant
local function lift(warrant)
  campaign[key(warrant.faction, "debt")], campaign[key(warrant.faction, "withheld")] = nil, nil
  campaign.warrants = campaign.warrants > 1 and campaign.warrants - 1 or nil
  world.add_standing(warrant.faction, warrant.withheld)
  world.news(tr("{} paid for", warrant.ship),
    tr("{} has had its money, and has withdrawn its warrant. It is keeping the photograph.", warrant.name))
  player.tell(tr("{} has withdrawn its warrant.", warrant.name))
end

---Takes what the player can afford toward a warrant, and lifts it if that is all of it. Returns the credits taken.
---@param faction string
---@return integer
function warrants.collect(faction)
  local warrant = warrants.of(faction)
  local sum = warrant and warrants.affordable(warrant) or 0
  if not warrant or sum == 0 or not player.pay(-sum) then
    return 0
  elseif sum == warrant.debt then
    lift(warrant)
  else
    campaign[key(faction, "debt")] = warrant.debt - sum
  end
  return sum
end

---@param faction string
---@param other string
---@return boolean
local function names_ally(faction, other)
  for _, ally in ipairs(assert(world.def("factions", faction)).allies or {}) do
    if ally == other then
      return true
    end
  end
  return false
end

---The largest warrant that can be served in a system, which its faction or an ally of its faction must own.
---@param system string
---@return Warrant?
function warrants.good_in(system)
  local owner, largest = world.chart(system).faction, nil
  for _, warrant in ipairs(warrants.all()) do
    local holder = warrant.faction
    local is_good = owner and (owner == holder or names_ally(owner, holder) or names_ally(holder, owner))
    if is_good and (not largest or warrant.debt > largest.debt) then
      largest = warrant
    end
  end
  return largest
end

return warrants
