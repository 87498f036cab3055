local hull = require("hull")

return {
  name = "Beacon tender",
  kind = "wreck",
  mass = 160,
  radius = 34,
  armour = 4000,
  sprite = "gfx/objects/story_tender.svg",
  shape = hull.symmetric({
    { 0.96, 0 }, { 0.78, 0.26 }, { 0.22, 0.3 }, { 0.16, 0.66 }, { -0.44, 0.66 }, { -0.5, 0.3 }, { -0.92, 0.22 },
  }),
}
