local hull = require("hull")

return {
  name = "Fuel barge",
  kind = "wreck",
  mass = 80,
  radius = 34,
  armour = 900,
  sprite = "gfx/objects/story_barge.svg",
  shape = hull.symmetric({
    { 0.98, 0.14 }, { 0.84, 0.42 }, { -0.84, 0.42 }, { -0.98, 0.14 },
  }),
}
