local hull = require("hull")

return {
  name = "Clocking Off",
  kind = "wreck",
  mass = 140,
  radius = 44,
  armour = 3000,
  friction = 0.1,
  sprite = "gfx/objects/lost_clocking_off.svg",
  shape = hull.symmetric({
    { 0.98, 0 }, { 0.84, 0.22 }, { 0.44, 0.34 }, { 0.14, 0.48 }, { -0.24, 0.48 }, { -0.54, 0.32 },
    { -0.96, 0.26 },
  }),
}
