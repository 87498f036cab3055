---@param cargo table<string, integer>
---@param rows Row[]
local function add_cargo(cargo, rows)
  for id, amount in pairs(cargo) do
    local commodity = world.def("commodities", id) or { name = id }
    rows[#rows + 1] = {
      label = commodity.name, value = commodity.unit and amount or trc("tonnes", "{} t", ui.number(amount)),
    }
  end
end

---The figures of a wreck, a rock or a pod, which has none of a ship's to compare.
---@param load Ship
---@param appraisal Appraisal
---@param rows Row[]
local function add_figures(load, appraisal, rows)
  rows[#rows + 1] = { label = tr("Mass"), value = trc("tonnes", "{} t", ui.number(load.mass)) }
  rows[#rows + 1] = { label = tr("Condition"), value = tr("{}%", ui.number(100 * load.condition)) }
  add_cargo(load.cargo, rows)
  for _, find in ipairs(load.finds) do
    rows[#rows + 1] = find.tone == "prize" and { label = tr("Aboard"), value = find.name, tone = "good" } or nil
  end
  rows[#rows + 1] = { label = tr("Usually fetches"), value = ui.credits(appraisal.worth) }
  rows[#rows + 1] = {
    label = appraisal.by_hand and tr("Offered here, berthed by hand") or tr("Offered here"),
    value = ui.credits(appraisal.offer), tone = "good",
  }
end

---@param strip { paid: integer, outfits: string[], cargo: table<string, integer> }
---@return Text
local function stripping_label(strip)
  local tonnes = 0
  for _, amount in pairs(strip.cargo) do
    tonnes = tonnes + amount
  end
  local count = #strip.outfits
  local taken = count == 1 and assert(world.def("outfits", strip.outfits[1])).name
    or count > 1 and trn("{} outfit", "{} outfits", count, count)
    or tr("{} t of cargo", ui.number(tonnes))
  return strip.paid < 0 and tr("Strip: keep {}, and pay {}", taken, ui.credits(-strip.paid))
    or tr("Strip: keep {}, and get {}", taken, ui.credits(strip.paid))
end

---@param load Ship
---@param appraisal Appraisal
---@param rows Row[]
local function add_deals(load, appraisal, rows)
  rows[#rows + 1] = { button = tr("Sell and get {}", ui.credits(appraisal.offer)), command = { "sell_salvage", load } }
  if appraisal.strip then
    rows[#rows + 1] = { button = stripping_label(appraisal.strip), command = { "strip", load } }
  end
  if appraisal.restoration then
    local cost, hull = ui.credits(appraisal.restoration), assert(world.def("ships", appraisal.restores) or load)
    rows[#rows + 1] = {
      button = load.kind == "ship" and tr("Repair and keep for {}", cost)
        or tr("Rebuild as a {} for {}", hull.name, cost),
      command = { "restore", load },
    }
  end
end

---@param load Ship
---@param port PortFacts
---@return Row
local function entry_for(load, port)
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
  else
    entry.value, entry.tone = ui.credits(appraisal.offer), "good"
    add_deals(load, appraisal, rows)
    if load.kind ~= "ship" then
      add_figures(load, appraisal, rows)
    end
  end
  if appraisal.finders_fee then
    local owner = assert(world.def("factions", appraisal.owner)).name
    rows[#rows + 1] = {
      button = tr("Return to {} for {}", owner, ui.credits(appraisal.finders_fee)),
      command = { "return_salvage", load },
    }
  end
  rows[#rows + 1] = port.stores > 0 and { button = tr("Put it in the stores"), command = { "store", load } } or nil
  return entry
end

---@param kept KeptLoad
---@return Row
local function entry_for_kept(kept)
  return {
    label = kept.name, value = tr("In the stores"), tone = "accent",
    rows = {
      { heading = kept.name },
      { label = tr("Mass"), value = trc("tonnes", "{} t", ui.number(kept.mass)) },
      { label = tr("Condition"), value = tr("{}%", ui.number(100 * kept.condition)) },
      { button = tr("Take it out"), command = { "fetch", kept.serial } },
    },
  }
end

---@return Row[]
local function best_rows()
  local bests = player.bests
  return bests.berthed == 0 and {} or {
    { heading = tr("Your bests") },
    { label = tr("Loads brought in by hand"), value = bests.berthed },
    { label = tr("Marks"), value = tr("{} out of 10", verbatim(("%g"):format(bests.marks))) },
    { label = trc("reward", "Pay"), value = ui.credits(bests.paid) },
    { label = tr("Heaviest load"), value = trc("tonnes", "{} t", ui.number(bests.mass)) },
    { label = tr("Fastest haul"), value = tr("{} m/s", ui.number(bests.pace)) },
  }
end

-- More would take the script past its limit, and the rest come into the list as these are sold.
local MOST_LOADS = 60

return {
  title = "Salvage yard",
  order = 50,

  ---@param port PortFacts
  ---@return Row[]?, boolean?
  show = function(port)
    if port.salvage == 0 and port.stores == 0 then
      return nil
    end
    local entries, for_sale = {}, false
    for place, load in ipairs(player.towed) do
      entries[place] = place <= MOST_LOADS and entry_for(load, port) or nil
      for_sale = for_sale or not load.reserved
    end
    for _, kept in ipairs(player.stores) do
      entries[#entries + 1] = kept.port == port.id and #entries < 2 * MOST_LOADS and entry_for_kept(kept) or nil
    end
    if #entries > 0 then
      return { { list = entries } }, for_sale
    end
    return {
      { heading = tr("Nothing in tow") },
      {
        text = tr("Put a line on a wreck, a rock or a disabled ship with {}. Tow it between the arms of the berth \z
          outside for the best pay, or press {} and let the autopilot land it for the base rate. The yard pays less \z
          for a while after each purchase.", ui.key("harpoon"), ui.key("land")),
      },
      table.unpack(best_rows()),
    }
  end,
}
