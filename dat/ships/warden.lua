local hull = require("hull")

return {
  name = "Warden",
  class = "Capital ship",
  description = "The Guild's last word in any argument. Slow, but it moves as surely sideways as ahead.",
  price = 2400000,

  mass = 6800,
  thrust = 272000,
  reverse_thrust = 238000,
  strafe_thrust = 238000,
  speed = 75,
  turn = 24,

  radius = 115,
  armour = 4200,
  shield = 2000,
  cargo = 150,
  tow_points = { { -0.84, 0 } },
  slots = {
    { kind = "tow", size = "large", outfit = "heavy_harpoon" },
    { kind = "tow", size = "large", outfit = "heavy_harpoon" },
    { kind = "tow", size = "large", outfit = "heavy_winch" },
  },

  sprite = "gfx/ships/warden.svg",
  flame = "#6ab8ff",
  nozzles = {
    main = hull.mirrored({ -0.97, 0, 0.22 }, { -0.92, 0.26, 0.2 }),
    reverse = hull.mirrored({ 0.09, 0.49, 0.05 }),
    side = hull.mirrored({ 0.56, 0.35, 0.045 }, { -0.6, 0.56, 0.045 }),
  },
}
