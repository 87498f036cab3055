---@param id string
---@param ship Ship|string What to picture.
---@param button Row
---@return Row
local function entry_for(id, ship, button)
  local hull = world.def("ships", id)
  local wage = hull and select(2, world.hiring(id))
  return {
    label = hull and hull.name or id,
    note = hull and hull.class,
    ship = ship,
    rows = {
      { ship = hull and id or ship },
      wage and {
        text = tr("Wage: {} a jump. Orders: keys {} to {}.", ui.credits(wage), ui.key("escorts_guard"),
          ui.key("escorts_hold")),
      },
      button,
    },
  }
end

return {
  title = "Escorts",
  order = 80,

  ---@param port PortFacts
  ---@return Row[]?
  show = function(port)
    local entries = {}
    for _, id in ipairs(port.escorts) do
      local fee = ui.credits((world.hiring(id)))
      local entry = entry_for(id, id, { button = tr("Hire for {}", fee), command = { "hire", id } })
      entry.value = fee
      entries[#entries + 1] = entry
    end
    for _, escort in ipairs(player.escorts) do
      local entry = entry_for(escort.hull, escort, { button = trc("verb", "Dismiss"), command = { "dismiss", escort } })
      entry.value, entry.tone = tr("With you"), "accent"
      entries[#entries + 1] = entry
    end
    return #entries > 0 and { { list = entries } } or nil
  end,
}
