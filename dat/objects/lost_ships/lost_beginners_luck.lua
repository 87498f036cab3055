local hull = require("hull")

return {
  name = "Beginner's Luck",
  kind = "wreck",
  mass = 3000,
  radius = 90,
  armour = 30000,
  friction = 0.1,
  sprite = "gfx/objects/lost_beginners_luck.svg",
  shape = hull.symmetric({
    { 0.98, 0 }, { 0.82, 0.26 }, { 0.44, 0.42 }, { 0.16, 0.54 }, { -0.24, 0.54 }, { -0.54, 0.42 },
    { -0.96, 0.34 },
  }),
}
