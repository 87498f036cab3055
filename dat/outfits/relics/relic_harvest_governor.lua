return {
  name = "Harvest governor",
  kind = "system",
  description = "Gives four fifths more thrust for 8 s, once a minute. The seal says that it is for emergencies, \z
    and is broken.",
  price = 14000,
  mass = 3,
  active = { cooldown = 52, duration = 8, energy = 30 },
  on = {
    activate = function(ship) ship:modify("relic_harvest_governor", { multiply = { thrust = 1.8 } }) end,
    deactivate = function(ship) ship:modify("relic_harvest_governor", nil) end,
  },
}
