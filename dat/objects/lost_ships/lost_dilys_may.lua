local hull = require("hull")

return {
  name = "Dilys May",
  kind = "wreck",
  mass = 170,
  radius = 58,
  armour = 3000,
  friction = 0.1,
  sprite = "gfx/objects/lost_dilys_may.svg",
  shape = hull.symmetric({
    { 0.99, 0 }, { 0.88, 0.15 }, { 0.66, 0.25 }, { -0.78, 0.25 }, { -0.98, 0.14 },
  }),
}
