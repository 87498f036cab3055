local hull = require("hull")

return {
  name = "Towing buoy",
  kind = "pod",
  mass = 45,
  radius = 20,
  armour = 3000,
  sprite = "gfx/objects/story_buoy.svg",
  shape = hull.symmetric({
    { 0.96, 0 }, { 0.52, 0.4 }, { 0.1, 0.62 }, { -0.36, 0.52 }, { -0.62, 0.16 }, { -0.96, 0.08 },
  }),
}
