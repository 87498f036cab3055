local hull = require("hull")

return {
  name = "Joan",
  kind = "wreck",
  mass = 170,
  radius = 56,
  armour = 3000,
  friction = 0.1,
  sprite = "gfx/objects/lost_darby_and_joan.svg",
  shape = hull.symmetric({
    { 0.98, 0.14 }, { 0.8, 0.56 }, { 0.42, 0.86 }, { -0.1, 0.94 }, { -0.58, 0.76 }, { -0.88, 0.4 },
    { -0.96, 0.12 },
  }),
}
