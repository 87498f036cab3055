local hull = require("hull")

return {
  name = "Punctual",
  kind = "wreck",
  mass = 1750,
  radius = 100,
  armour = 4000,
  sprite = "gfx/objects/story_liner.svg",
  shape = hull.symmetric({
    { 0.99, 0 }, { 0.8, 0.15 }, { 0.4, 0.26 }, { -0.58, 0.27 }, { -0.84, 0.36 }, { -0.96, 0.14 },
  }),
}
