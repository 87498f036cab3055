local loads = require("loads")

local RANGE = 130 -- m from the tug's middle to the seam
local LEAST_TIME, METRES_A_SECOND = 1.5, 60 -- A cut takes the first, and a second more for so many metres of radius.

---The nearest seam in range that still holds.
---@param ship Ship
---@return Ship? wreck, string seam, Vector pos
local function nearest_seam(ship)
  local found, seam, pos, least = nil, "", ship.pos, RANGE
  for _, wreck in ipairs(ship:nearby({ kind = "wreck", range = 600 })) do
    for id in pairs(wreck.seams) do
      local at = assert(wreck:seam_pos(id))
      if ship:distance(at) < least then
        found, seam, pos, least = wreck, id, at, ship:distance(at)
      end
    end
  end
  return found, seam, pos
end

return {
  name = "Cutting torch",
  kind = "gear",
  description = "Parts the nearest seam within 130 m in a few seconds, and harms nothing else. Take the good end home.",
  price = 4500,
  sold_at = { "tow_gear", "mining_gear" },
  mass = 1,
  active = { cooldown = 0.5, duration = 15, drain = 8 },
  on = {
    ---@param ship Ship
    ---@param memory table
    ---@return boolean started, Text? refusal
    activate = function(ship, _, memory)
      if not nearest_seam(ship) then
        return false, tr("There is no seam within {} m. Look for a line of yellow welds.", RANGE)
      end
      memory.lit, memory.cut = true, 0
      return true
    end,
    deactivate = function(_, _, memory) memory.lit = nil end,

    ---@param ship Ship
    ---@param memory table
    pulse = function(ship, _, memory)
      if not memory.lit then
        return
      end
      local wreck, seam, pos = nearest_seam(ship)
      if not wreck then
        return
      end
      memory.cut = wreck == memory.wreck and seam == memory.seam and memory.cut + loads.PULSE or 0
      memory.wreck, memory.seam = wreck, seam
      world.effect("beam", ship, { to = pos, size = 30, colour = "#bfe6ff" })
      world.effect("sparks", pos, { size = 35, colour = "#ffc060" })
      if memory.cut >= LEAST_TIME + wreck.radius / METRES_A_SECOND then
        wreck:cut(seam)
        memory.lit = nil
        ship:deactivate("cutting_torch")
      end
    end,
  },
}
