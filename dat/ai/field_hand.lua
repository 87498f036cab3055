local pilot = require("pilot")

---@class FieldHandMemory
---@field field Vector
---@field radius number
---@field heaviest number
---@field drop Vector
---@field load Ship?

---@param ship Ship
---@param memory FieldHandMemory
---@return Ship?
local function next_load(ship, memory)
  for _, load in ipairs(ship:nearby({ disabled = true, most = 40 })) do
    local is_free = not (load.reserved or load.handled or load.fixed or pilot.tug_of(load, ship))
    local is_salvage = load.kind == "wreck" or load.kind == "rock"
    if is_free and is_salvage and load.mass <= memory.heaviest and load:distance(memory.field) < memory.radius then
      return load
    end
  end
  return nil
end

return {
  description = "Takes loads from the field at `memory.field` to `memory.drop`, and signals `company_load` for each.",
  interval = 0.5,
  settings = { near_enough = 400 },

  ---@param ship Ship
  ---@param memory FieldHandMemory
  ---@param settings table<string, number>
  think = function(ship, memory, settings)
    local load = memory.load and memory.load.alive and not memory.load.handled and memory.load
      or next_load(ship, memory)
    memory.load = load
    if not load then
      ship:let_go()
      ship:move_to(memory.field + (memory.drop - memory.field):unit() * memory.radius)
    elseif load:distance(memory.drop) < settings.near_enough then
      world.signal("company_load", { ship = ship, worth = assert(world.appraise(load)).worth })
      world.effect("ring", load, { size = 2 * load.radius })
      world.remove(load)
    elseif not ship:tow(load, memory.drop) then
      memory.load = nil
    end
  end,
}
