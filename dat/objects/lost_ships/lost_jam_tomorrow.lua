local hull = require("hull")

return {
  name = "Jam Tomorrow",
  kind = "wreck",
  mass = 420,
  radius = 58,
  armour = 5000,
  friction = 0.1,
  sprite = "gfx/objects/lost_jam_tomorrow.svg",
  shape = hull.symmetric({
    { 0.98, 0.1 }, { 0.86, 0.32 }, { 0.58, 0.44 }, { -0.62, 0.44 }, { -0.88, 0.32 }, { -0.98, 0.14 },
  }),
}
