local hull = require("hull")

return {
  name = "Fuel tank",
  kind = "pod",
  mass = 60,
  radius = 24,
  armour = 140,
  price = 100,
  contents = { volatiles = 10 },
  sprite = "gfx/objects/fuel_tank.svg",
  shape = hull.symmetric({
    { 0.95, 0.18 }, { 0.55, 0.56 }, { -0.55, 0.56 }, { -0.95, 0.18 },
  }),
}
