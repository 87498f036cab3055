local hull = require("hull")

return {
  name = "Lamp House",
  kind = "wreck",
  mass = 9000,
  radius = 150,
  armour = 200000,
  sprite = "gfx/stations/lighthouse.svg",
  shape = hull.symmetric({
    { 0.97, 0.18 }, { 0.8, 0.55 }, { 0.46, 0.8 }, { -0.06, 0.92 }, { -0.52, 0.76 }, { -0.8, 0.42 }, { -0.86, 0 },
  }),
}
