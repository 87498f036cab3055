local hull = require("hull")

return {
  name = "Ice",
  kind = "structure",
  radius = 250,
  friction = 0.1,
  sprite = "gfx/objects/lost_after_you_ice.svg",
  shape = hull.symmetric({
    { 0.99, 0.06 }, { 0.84, 0.15 }, { 0.4, 0.17 }, { 0, 0.14 }, { -0.44, 0.17 }, { -0.86, 0.15 },
    { -0.99, 0.06 },
  }),
}
