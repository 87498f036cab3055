local hull = require("hull")

return {
  name = "Fuel store",
  kind = "wreck",
  mass = 20000,
  radius = 130,
  armour = 30000,
  sprite = "gfx/objects/story_fuel_store.svg",
  shape = hull.symmetric({
    { 0.96, 0.2 }, { 0.88, 0.66 }, { 0.58, 0.82 }, { -0.58, 0.82 }, { -0.88, 0.66 }, { -0.96, 0.2 },
  }),
}
