-- What is aboard the load in view. A find's handlers may keep a `gauge` from 0 to 1, a `note` for it, and a `text`.
local TONES = { hazard = "danger", prize = "good", note = "accent" }

---@param find Find
---@param is_busy boolean
---@param rows Row[]
local function add_find(find, is_busy, rows)
  local memory = find.memory
  if memory.gauge and type(memory.gauge) ~= "number" then
    error(("the find '%s' set memory.gauge to a %s, and it must be a number"):format(find.id, type(memory.gauge)))
  end
  if is_busy and not memory.gauge and find.tone ~= "hazard" then
    return
  elseif memory.gauge then
    local share = math.max(0, math.min(memory.gauge, 1))
    local note = memory.note or tr("{}%", ui.number(100 * share))
    local is_quiet = share == 0 and not memory.note and find.tone == "hazard"
    rows[#rows + 1] = {
      gauge = find.name, value = share, note = is_quiet and tr("Fine") or note,
      tone = is_quiet and "good" or TONES[find.tone],
    }
  elseif not memory.text then
    rows[#rows + 1] = { heading = find.name, tone = TONES[find.tone] }
  end
  if find.tone == "hazard" or memory.text or memory.gauge and not is_busy then
    rows[#rows + 1] = { text = memory.text or find.description, tone = "dim" }
  end
end

return {
  place = "right",
  order = 10,
  width = 210,

  ---@param ship Ship
  ---@return Row[]?
  show = function(ship)
    local load = player.load_in_view
    if not load then
      return nil
    end
    -- Once there is a line on, only the gauges and the hazards are worth the room.
    local rows, is_busy = {}, #ship.tethers > 0
    for _, find in ipairs(load.finds) do
      if find.known then
        add_find(find, is_busy, rows)
      end
    end
    return rows
  end,
}
