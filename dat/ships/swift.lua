local hull = require("hull")

return {
  name = "Swift",
  class = "Beacon runner",
  description = "Built to reach a failing beacon before it fails. Most of it is tank, and the rest is impatience.",
  price = 198000,
  sold_at = { "lamplighter_yard" },

  mass = 44,
  thrust = 15500,
  reverse_thrust = 7500,
  strafe_thrust = 4200,
  speed = 540,
  turn = 120,
  stabilization = 1.5,

  radius = 23,
  armour = 110,
  shield = 150,
  energy = 120,
  energy_regen = 24,
  fuel = 500,
  cargo = 8,
  tow_points = { { -0.89, 0 } },
  slots = {
    { kind = "gun", size = "medium", at = { 0.98, 0 }, outfit = "needle_gun" },
    { kind = "tow", outfit = "whip_harpoon" },
    { kind = "tow", outfit = "light_winch" },
    { kind = "system", size = "medium", outfit = "cruise_burner" },
    { kind = "system" },
    { kind = "system" },
  },

  sprite = "gfx/ships/swift.svg",
  shape = hull.symmetric({
    { 1, 0 }, { 0.31, 0.22 }, { 0.28, 0.38 }, { -0.21, 0.59 }, { -0.79, 0.53 }, { -0.66, 0.32 }, { -0.93, 0.3 },
  }),
  flame = "#4fe8d8",
  nozzles = {
    main = hull.mirrored({ -0.93, 0.19, 0.21 }),
    reverse = hull.mirrored({ 0.27, 0.36, 0.07 }),
    side = hull.mirrored({ 0.46, 0.19, 0.07 }, { -0.52, 0.56, 0.07 }),
  },
}
