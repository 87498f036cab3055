local DISCOUNTS = { none = 1, tugs = 0.5 }

return {
  ---@param def table
  ships = function(_, def)
    local is_tug = def.class == "Salvage tug"
    def.price = math.floor(def.price * mod.options.markup * (is_tug and DISCOUNTS[mod.options.discount] or 1))
  end,
  ---@param def table
  rules = function(_, def)
    def.start.credits = mod.options.broke and 0 or def.start.credits
  end,
}
