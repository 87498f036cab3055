local hull = require("hull")

return {
  name = "Due Process",
  kind = "wreck",
  mass = 160,
  radius = 50,
  armour = 3000,
  friction = 0.1,
  sprite = "gfx/objects/lost_due_process.svg",
  shape = hull.symmetric({
    { 0.99, 0 }, { 0.6, 0.22 }, { -0.2, 0.28 }, { -0.56, 0.44 }, { -0.84, 0.44 }, { -0.78, 0.22 },
    { -0.97, 0.16 },
  }),
}
