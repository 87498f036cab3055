return {
  ---@param def table
  ships = function(_, def)
    def.armour = def.armour * 1.5
  end,
}
