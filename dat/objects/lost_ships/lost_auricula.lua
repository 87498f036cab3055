local hull = require("hull")

return {
  name = "Auricula",
  kind = "wreck",
  mass = 200,
  radius = 62,
  armour = 3000,
  friction = 0.1,
  sprite = "gfx/objects/lost_auricula.svg",
  shape = hull.symmetric({
    { 0.98, 0 }, { 0.88, 0.2 }, { 0.62, 0.36 }, { -0.66, 0.36 }, { -0.84, 0.22 }, { -0.98, 0.14 },
  }),
}
