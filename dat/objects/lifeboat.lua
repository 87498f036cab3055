local hull = require("hull")

return {
  name = "Empty lifeboat",
  kind = "wreck",
  mass = 30,
  radius = 18,
  armour = 300,
  price = 450,
  sprite = "gfx/objects/lifeboat.svg",
  shape = hull.symmetric({
    { 0.94, 0.08 }, { 0.7, 0.36 }, { 0.24, 0.59 }, { -0.62, 0.59 }, { -0.9, 0.2 },
  }),
}
