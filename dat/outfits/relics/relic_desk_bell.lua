local RANGE, HUSH = 800, 8 -- m and s

return {
  name = "Librarian's bell",
  kind = "system",
  description = "Empties the batteries of every enemy within 800 m, and keeps them empty for 8 s. They look round \z
    to see who it was.",
  price = 14000,
  mass = 1,
  active = { cooldown = 40, energy = 40 },
  on = {
    ---@param ship Ship
    activate = function(ship)
      for _, foe in ipairs(ship:nearby({ attitude = "hostile", range = RANGE, most = 20 })) do
        foe:add({ energy = -foe.energy })
        foe:modify("relic_desk_bell", { multiply = { energy_regen = 0 }, seconds = HUSH })
      end
      world.effect("ring", ship, { size = RANGE, colour = "#d8d0b8" })
    end,
  },
}
