-- The company's rules of thumb: its next goals, what a module needs, and what a skipper earns from a field.
local company = {}

company.ROUND = 180 -- s of flight in which a skipper brings in one load
local BY_HAND = 2 -- A skipper berths by hand, and so gets this many times a load's usual worth.
local WITH_TOWER = 1.5
local HEAVIEST = 1 / 40 -- t that a skipper will tow for each kN of thrust

---@param kind string
---@param before fun(a: table, b: table): boolean
---@return table[]
local function sorted_defs(kind, before)
  local defs = {}
  for place, id in ipairs(world.ids(kind)) do
    defs[place] = world.def(kind, id)
  end
  table.sort(defs, function(a, b) return before(a, b) or not before(b, a) and a.id < b.id end)
  return defs
end

---The ranks, from the lowest.
---@return table[]
function company.ranks()
  return sorted_defs("ranks", function(a, b) return a.tonnes < b.tonnes end)
end

---The modules, from the cheapest. One with no body comes first, since it is what the rest are built on.
---@return table[]
function company.modules()
  return sorted_defs("modules", function(a, b) return (a.object and a.price or 0) < (b.object and b.price or 0) end)
end

---@return table?
function company.next_rank()
  for _, rank in ipairs(company.ranks()) do
    if not player.has_rank(rank.id) then
      return rank
    end
  end
  return nil
end

---Whether a module has been paid for. It stays so if its tow fails, and can be fetched again.
---@param id string
---@return boolean
function company.is_paid(id)
  return campaign["company_paid_" .. id] == true
end

---What stands in the way of ordering a module, apart from its price. It is nil if nothing does.
---@param module table
---@return Text?
function company.module_obstacle(module)
  local built = player.modules
  if built[module.id] then
    return module.object and tr("It is built.") or tr("It is yours.")
  elseif not player.has_rank(module.rank) then
    return tr("It needs the rank of {}.", assert(world.def("ranks", module.rank)).name)
  end
  for _, id in ipairs(module.after or {}) do
    if not built[id] then
      return tr("It needs this first: {}.", assert(world.def("modules", id)).name)
    end
  end
  local fetching = player.mission("company_module")
  local is_busy = module.object and (fetching == "active" or fetching == "suspended")
  return is_busy and tr("Go and fetch the module that you have ordered. The log has the way.") or nil
end

---The heaviest load that a skipper will take in a tug.
---@param hull string
---@return number
function company.heaviest(hull)
  return (world.def("ships", hull) or { thrust = 0 }).thrust * HEAVIEST
end

---The mean price of those of a field's objects that a tug can take. A site's are left for the player.
---@param hull string
---@param system string
---@param field string
---@return number
function company.field_worth(hull, system, field)
  local def = world.def("systems", system)
  local counts = def and def.fields and def.fields[field] and def.fields[field].objects or {}
  local total, loads, heaviest = 0, 0, company.heaviest(hull)
  for id, count in pairs(counts) do
    local object = assert(world.def("objects", id))
    if (object.mass or math.huge) <= heaviest then
      total, loads = total + count * object.price, loads + count
    end
  end
  return total / math.max(loads, 1)
end

---What the company gets when a skipper brings in a load of this worth.
---@param id string The skipper's character.
---@param worth number
---@return integer
function company.takings(id, worth)
  local who = world.def("characters", id)
  local tower = player.modules.yard_office and WITH_TOWER or 1
  return math.floor(worth * BY_HAND * (who and who.skipper.skill or 1) * tower)
end

---The wages for one day. A skipper with no tug is not paid.
---@return integer
function company.wages()
  local total = 0
  for _, skipper in ipairs(player.skippers) do
    local who = skipper.hull and world.def("characters", skipper.id)
    total = total + (who and math.ceil(who.skipper.wage) or 0)
  end
  return total
end

return company
