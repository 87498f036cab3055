---@type OutfitFile
return {
  name = "Cloak",
  kind = "system",
  description = "Hides the ship until it fires, or its energy runs out.",
  price = 60000,
  sold_at = { "haven" },
  active = { cooldown = 8, energy = 20, duration = 20, drain = 25, use = "flee" },
  on = {
    activate = function(ship)
      ship:set({ hidden = true })
      ship:modify("cloak", { multiply = { speed = 0.6 } })
    end,
    deactivate = function(ship)
      ship:set({ hidden = false })
      ship:modify("cloak", nil)
      world.effect("ring", ship, { size = ship.radius * 2 })
    end,
    fire = function(ship) ship:deactivate("cloak") end,
  },
}
