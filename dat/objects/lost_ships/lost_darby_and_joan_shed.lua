local hull = require("hull")

return {
  name = "Darby",
  kind = "wreck",
  mass = 70,
  radius = 25,
  armour = 3000,
  friction = 0.1,
  sprite = "gfx/objects/lost_darby_and_joan_shed.svg",
  shape = hull.symmetric({
    { 0.97, 0.18 }, { 0.72, 0.64 }, { 0.2, 0.88 }, { -0.4, 0.82 }, { -0.82, 0.48 }, { -0.97, 0.14 },
  }),
}
