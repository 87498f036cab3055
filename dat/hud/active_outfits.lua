local KEYS = 6
local LONGEST_COUNTDOWN = 999 -- s

---A bar that empties while the outfit is on, and fills while it cools down.
---@param active Active
---@return Row
local function gauge_for(active)
  local countdown = active.left < LONGEST_COUNTDOWN and trc("seconds", "{} s", math.ceil(active.left))
  if active.on then
    return { value = active.left, full = active.period, note = countdown or trc("outfit", "On"), tone = "good" }
  elseif active.left > 0 then
    local cooled = active.period - active.left
    return { value = cooled, full = active.period, note = countdown or tr("Cooling"), tone = "dim" }
  elseif active.ready then
    return { value = 1, note = tr("Ready"), tone = "accent" }
  end
  return { value = 1, note = tr("No power"), tone = "caution" }
end

return {
  order = 20,

  ---@param ship Ship
  ---@return Row[]
  show = function(ship)
    local rows = {}
    for place, active in ipairs(ship.actives) do
      local row = gauge_for(active)
      row.gauge, row.key = active.name, place <= KEYS and "outfit_" .. place
      rows[place] = row
    end
    return rows
  end,
}
