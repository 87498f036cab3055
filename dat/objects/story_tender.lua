local hull = require("hull")

return {
  name = "Beacon tender",
  kind = "wreck",
  mass = 160,
  radius = 34,
  armour = 4000,
  sprite = "gfx/ships/swift.svg",
  shape = hull.symmetric({
    { 1, 0 }, { 0.31, 0.22 }, { 0.28, 0.38 }, { -0.21, 0.59 }, { -0.79, 0.53 }, { -0.66, 0.32 }, { -0.93, 0.3 },
  }),
}
