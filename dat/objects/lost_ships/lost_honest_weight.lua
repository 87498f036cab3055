local hull = require("hull")

return {
  name = "Honest Weight",
  kind = "wreck",
  mass = 1600,
  radius = 70,
  armour = 12000,
  friction = 0.1,
  sprite = "gfx/objects/lost_honest_weight.svg",
  shape = hull.symmetric({
    { 0.98, 0 }, { 0.8, 0.2 }, { 0.34, 0.28 }, { 0.22, 0.58 }, { -0.26, 0.58 }, { -0.38, 0.28 },
    { -0.96, 0.22 },
  }),
}
