local hull = require("hull")

return {
  name = "Compound Interest",
  kind = "wreck",
  mass = 1000,
  radius = 66,
  armour = 9000,
  friction = 0.1,
  sprite = "gfx/objects/lost_compound_interest.svg",
  shape = hull.symmetric({
    { 0.99, 0 }, { 0.66, 0.38 }, { 0.5, 0.42 }, { -0.66, 0.42 }, { -0.74, 0.3 }, { -0.98, 0.26 },
  }),
}
