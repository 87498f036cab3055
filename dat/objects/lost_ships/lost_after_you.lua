local hull = require("hull")

return {
  name = "After You",
  kind = "wreck",
  mass = 1500,
  radius = 150,
  armour = 40000,
  friction = 0.1,
  sprite = "gfx/objects/lost_after_you.svg",
  shape = hull.symmetric({
    { 0.99, 0 }, { 0.78, 0.32 }, { 0.4, 0.54 }, { -0.1, 0.58 }, { -0.62, 0.52 }, { -0.92, 0.32 },
    { -0.98, 0.12 },
  }),
}
