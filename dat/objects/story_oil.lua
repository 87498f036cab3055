local hull = require("hull")

return {
  name = "Lamp oil",
  kind = "wreck",
  mass = 800,
  radius = 55,
  armour = 8000,
  sprite = "gfx/objects/fuel_tank.svg",
  shape = hull.symmetric({
    { 0.95, 0.18 }, { 0.55, 0.56 }, { -0.55, 0.56 }, { -0.95, 0.18 },
  }),
}
