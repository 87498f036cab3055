local MOST_CARGO_ROWS = 2

return {
  order = 10,
  width = 164,

  ---@param ship Ship
  ---@return Row[]
  show = function(ship)
    local tonnes, counted = 0, {}
    for id, amount in pairs(ship.cargo) do
      tonnes = tonnes + amount
      local commodity = world.def("commodities", id)
      if commodity and commodity.unit and #counted < MOST_CARGO_ROWS then
        counted[#counted + 1] = { label = commodity.name, value = amount }
      end
    end
    return {
      { label = trc("cargo space", "Hold"), value = tr("{} / {} t", ui.number(tonnes), ui.number(ship.max_cargo)) },
      { list = counted },
      ship.max_ammo > 0 and {
        label = tr("Ammo"), value = verbatim("{} / {}", ui.number(ship.ammo), ui.number(ship.max_ammo)),
      },
      ship.ion > 0 and { label = tr("Ion charge"), value = ship.ion },
    }
  end,
}
