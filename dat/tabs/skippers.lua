local company = require("tug_company")

local MOST_TUGS, MOST_FIELDS = 4, 3 -- There is room for this many buttons of each kind.
local NEAR = 2 -- jumps

---@param who table
---@param port PortFacts
---@return boolean
local function is_for_hire(who, port)
  for _, word in ipairs(who.skipper and who.skipper.ports or {}) do
    if word == port.id or port.tags[word] then
      return true
    end
  end
  return false
end

---@param who table
---@return Row[]
local function introduction(who)
  return {
    who.portrait and { picture = who.portrait, height = 96 } or false,
    { text = who.skipper.description or "" },
    { label = tr("Wage for a day with a tug"), value = ui.credits(who.skipper.wage) },
  }
end

---The fields that the player has seen nearby, with those that pay best first.
---@param skipper SkipperFacts
---@return { field: FieldStock, takings: integer }[]
local function best_fields(skipper)
  local found = {}
  for system, jumps in pairs(world.jumps(world.system)) do
    for _, field in ipairs(jumps <= NEAR and world.chart(system).visited and world.fields(system) or {}) do
      local is_new = field.left > 0 and not field.site and (system ~= skipper.system or field.id ~= skipper.field)
      local takings = is_new and company.takings(skipper.id, company.field_worth(skipper.hull, system, field.id)) or 0
      found[#found + 1] = takings > 0 and { field = field, takings = takings, place = #found } or nil
    end
  end
  table.sort(found, function(a, b) return a.takings > b.takings or a.takings == b.takings and a.place < b.place end)
  return table.move(found, 1, math.min(#found, MOST_FIELDS), 1, {})
end

---@param skipper SkipperFacts
---@param port PortFacts
---@param rows Row[]
local function add_tugs(skipper, port, rows)
  local offered, count = {}, 0
  for place, stored in ipairs(player.hangar) do
    local hull = stored.port == port.id and not offered[stored.hull] and world.def("ships", stored.hull)
    if hull and count < MOST_TUGS then
      offered[stored.hull], count = true, count + 1
      rows[#rows + 1] = {
        button = tr("Give them the {}", hull.name), command = { "assign_skipper", skipper.id, place },
      }
    end
  end
  if count == 0 and not skipper.hull then
    rows[#rows + 1] = {
      text = tr("They need a tug. Buy one and store your own, or come to a port where you have one stored."),
      tone = "caution",
    }
  end
end

---@param skipper SkipperFacts
---@param port PortFacts
---@return Row
local function entry_for_own(skipper, port)
  local who, hull = world.def("characters", skipper.id), skipper.hull and world.def("ships", skipper.hull)
  local system = skipper.system and world.def("systems", skipper.system)
  local rows = who and introduction(who) or {}
  add_tugs(skipper, port, rows)
  if skipper.system then
    rows[#rows + 1] = { button = tr("Call them back"), command = { "post_skipper", skipper.id } }
  end
  for _, choice in ipairs(hull and best_fields(skipper) or {}) do
    rows[#rows + 1] = {
      button = tr("Work {}: {} a load", choice.field.name, ui.credits(choice.takings)),
      command = { "post_skipper", skipper.id, choice.field.system, choice.field.id },
    }
  end
  rows[#rows + 1] = skipper.hull and { button = tr("Take back the tug"), command = { "assign_skipper", skipper.id } }
  rows[#rows + 1] = { button = trc("verb", "Dismiss"), command = { "dismiss_skipper", skipper.id } }
  return {
    label = skipper.name, note = hull and hull.name, picture = who and who.portrait, rows = rows, tone = "accent",
    value = system and tr("At {}", system.name) or skipper.ship and tr("With you") or tr("No tug"),
  }
end

---@param who table
---@return Row
local function entry_for_hire(who)
  local rows, fee, is_open = introduction(who), ui.credits(who.skipper.fee), player.has_rank(who.skipper.rank)
  if not is_open then
    local rank = assert(world.def("ranks", who.skipper.rank))
    rows[#rows + 1] = { text = tr("It needs the rank of {}.", rank.name), tone = "caution" }
  elseif #player.skippers >= player.bunks then
    rows[#rows + 1] = { text = tr("You have no bunk to spare. Your yard's modules add more."), tone = "caution" }
  end
  rows[#rows + 1] = {
    text = tr("A skipper flies one of your spare tugs, to pull beside you or to work a field elsewhere."), tone = "dim",
  }
  rows[#rows + 1] = { button = tr("Hire for {}", fee), command = { "hire_skipper", who.id } }
  return {
    label = who.name, note = who.role, picture = who.portrait, value = fee, tone = is_open and "plain" or "dim",
    rows = rows,
  }
end

return {
  title = "Skippers",
  order = 85,

  ---@param port PortFacts
  ---@return Row[]?
  show = function(port)
    local entries, is_hired = {}, {}
    for place, skipper in ipairs(player.skippers) do
      entries[place], is_hired[skipper.id] = entry_for_own(skipper, port), true
    end
    for _, id in ipairs(world.ids("characters")) do
      local who = assert(world.def("characters", id))
      entries[#entries + 1] = not is_hired[id] and is_for_hire(who, port) and entry_for_hire(who) or nil
    end
    return #entries > 0 and { { list = entries } } or nil
  end,
}
