local hull = require("hull")

return {
  name = "Cargo pod",
  kind = "pod",
  mass = 6,
  radius = 11,
  armour = 80,
  price = 60,
  sprite = "gfx/objects/cargo_pod.svg",
  shape = hull.symmetric({
    { 0.96, 0.1 }, { 0.76, 0.44 }, { 0.54, 0.66 }, { -0.54, 0.66 }, { -0.76, 0.44 }, { -0.96, 0.1 },
  }),
}
