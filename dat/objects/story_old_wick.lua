local hull = require("hull")

return {
  name = "Old Wick",
  kind = "wreck",
  mass = 600,
  radius = 55,
  armour = 50000,
  sprite = "gfx/stations/beacon.svg",
  shape = hull.symmetric({
    { 0.98, 0 }, { 0.5, 0.4 }, { 0.38, 0.68 }, { -0.1, 0.64 }, { -0.52, 0.87 }, { -0.58, 0.26 }, { -0.8, 0 },
  }),
}
