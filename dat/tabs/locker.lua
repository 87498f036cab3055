local MOST_KINDS = 60 -- More would take the script past its limit.
local MOST_SLOTS = 7 -- One button is for selling.

---@param id string
---@param slots { outfit: string? }[]
---@return Row[]
local function details_of(id, slots)
  local outfit = assert(world.def("outfits", id))
  local places = player.ship:slots_for(id)
  local rows = {
    { heading = outfit.name },
    outfit.description and { text = outfit.description } or false,
    #places == 0 and { text = tr("Your ship has no slot that takes it."), tone = "caution" },
  }
  local offered, count = {}, 0
  for _, place in ipairs(places) do
    local fitted = slots[place].outfit
    if fitted ~= id and not offered[fitted or ""] and count < MOST_SLOTS then
      offered[fitted or ""], count = true, count + 1
      local old = fitted and (world.def("outfits", fitted) or { name = fitted })
      rows[#rows + 1] = {
        button = old and tr("Fit in place of: {}", old.name) or tr("Fit in the empty slot"),
        command = { "equip", place, id },
      }
    end
  end
  rows[#rows + 1] = { button = tr("Sell and get {}", ui.credits(world.resale(id))), command = { "sell_outfit", id } }
  return rows
end

return {
  title = "Locker",
  order = 65,

  ---@return Row[]?
  show = function()
    local counts, entries, slots = {}, {}, player.ship.slots
    for _, id in ipairs(player.locker) do
      counts[id] = (counts[id] or 0) + 1
    end
    for id, count in pairs(counts) do
      if #entries < MOST_KINDS then
        entries[#entries + 1] = {
          label = assert(world.def("outfits", id)).name, outfit = id, value = count > 1 and count,
          rows = details_of(id, slots),
        }
      end
    end
    return #entries > 0 and { { list = entries } } or nil
  end,
}
