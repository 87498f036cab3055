return {
  name = "Excise lamp",
  kind = "system",
  description = "Hides your ship from pilots, turrets and missiles for 12 s. It was fitted for reasons of tax.",
  price = 14000,
  mass = 1,
  active = { cooldown = 45, duration = 12, energy = 30 },
  on = {
    activate = function(ship) ship:set({ hidden = true }) end,
    deactivate = function(ship) ship:set({ hidden = false }) end,
  },
}
