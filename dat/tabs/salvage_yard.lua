---The figures of a wreck, a rock or a pod, which has none of a ship's to compare.
---@param load Ship
---@param appraisal Appraisal
---@param rows Row[]
local function add_figures(load, appraisal, rows)
  rows[#rows + 1] = { label = tr("Mass"), value = trc("tonnes", "{} t", ui.number(load.mass)) }
  for id, amount in pairs(load.cargo) do
    local commodity = world.def("commodities", id) or { name = id }
    rows[#rows + 1] = {
      label = commodity.name, value = commodity.unit and amount or trc("tonnes", "{} t", ui.number(amount)),
    }
  end
  rows[#rows + 1] = { label = tr("Usually fetches"), value = ui.credits(appraisal.worth) }
  rows[#rows + 1] = { label = tr("Offered here"), value = ui.credits(appraisal.offer), tone = "good" }
end

---@param load Ship
---@return Row
local function entry_for(load)
  local appraisal = assert(world.appraise(load))
  local hull = load.kind == "ship" and world.def("ships", load.hull)
  ---@type Row[]
  local rows = { { ship = load } }
  ---@type Row
  local entry = { label = load.name, note = hull and hull.class, ship = load, rows = rows }
  if appraisal.refusal then
    entry.value, entry.tone = tr("No offer"), "caution"
    rows[2] = { text = tr("The yard will not touch it: {}.", appraisal.refusal), tone = "caution" }
    rows[3] = { button = tr("No offer"), command = { "sell_salvage", load } }
    return entry
  end
  entry.value, entry.tone = ui.credits(appraisal.offer), "good"
  rows[2] = { button = tr("Sell and get {}", ui.credits(appraisal.offer)), command = { "sell_salvage", load } }
  if appraisal.restoration then
    local cost = ui.credits(appraisal.restoration)
    rows[3] = { button = tr("Repair and keep for {}", cost), command = { "restore", load } }
  else
    add_figures(load, appraisal, rows)
  end
  return entry
end

-- More would take the script past its limit, and the rest come into the list as these are sold.
local MOST_LOADS = 60

return {
  title = "Salvage yard",
  order = 50,

  ---@param port PortFacts
  ---@return Row[]?, boolean?
  show = function(port)
    if port.salvage == 0 then
      return nil
    end
    local entries, for_sale = {}, false
    for place, load in ipairs(player.towed) do
      entries[place] = place <= MOST_LOADS and entry_for(load) or nil
      for_sale = for_sale or not load.reserved
    end
    if #entries > 0 then
      return { { list = entries } }, for_sale
    end
    return {
      { heading = tr("Nothing in tow") },
      {
        text = tr("Put a line on a wreck, a rock or a disabled ship with {}, and land here with {}. The yard buys \z
          what you bring, or will repair a ship for you to keep. It pays less for a while after each purchase.",
          ui.key("harpoon"), ui.key("land")),
      },
    }
  end,
}
