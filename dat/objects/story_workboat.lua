local hull = require("hull")

return {
  name = "Workboat",
  kind = "wreck",
  mass = 30,
  radius = 18,
  armour = 1500,
  sprite = "gfx/objects/story_workboat.svg",
  shape = hull.symmetric({
    { 0.96, 0 }, { 0.78, 0.28 }, { 0.38, 0.48 }, { -0.6, 0.48 }, { -0.88, 0.3 },
  }),
}
