local hull = require("hull")

return {
  name = "Mooring sinker",
  kind = "wreck",
  mass = 300,
  radius = 26,
  armour = 20000,
  sprite = "gfx/objects/story_sinker.svg",
  shape = hull.symmetric({
    { 0.92, 0 }, { 0.66, 0.66 }, { 0, 0.92 }, { -0.66, 0.66 }, { -0.92, 0 },
  }),
}
