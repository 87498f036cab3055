local hull = require("hull")

return {
  name = "Collier",
  class = "Bulk hauler",
  description = "A hole with a crew. The Compact votes on when to start braking.",
  price = 563000,
  sold_at = { "compact_yard" },

  mass = 5200,
  thrust = 175000,
  reverse_thrust = 70000,
  strafe_thrust = 42000,
  speed = 115,
  turn = 19,
  stabilization = 1.5,

  radius = 104,
  armour = 2600,
  shield = 350,
  energy = 140,
  energy_regen = 26,
  fuel = 500,
  cargo = 1100,
  tow_points = { { -0.96, 0 } },
  slots = {
    { kind = "turret", size = "medium", at = { 0.74, 0 }, outfit = "slug_turret" },
    { kind = "turret", size = "medium", at = { 0, 0 }, outfit = "flak_turret" },
    { kind = "turret", size = "medium", at = { -0.42, 0 } },
    { kind = "tow", size = "large", outfit = "fleet_harpoon" },
    { kind = "tow", size = "large", outfit = "geared_winch" },
    { kind = "system", size = "large" },
    { kind = "system", size = "medium" },
  },

  sprite = "gfx/ships/collier.svg",
  shape = hull.symmetric({
    { 0.98, 0.08 }, { 0.88, 0.18 }, { 0.52, 0.52 }, { -0.5, 0.52 }, { -0.68, 0.48 }, { -0.9, 0.32 }, { -0.95, 0.03 },
  }),
  flame = "#a8f070",
  nozzles = {
    main = hull.mirrored({ -0.92, 0.27, 0.123 }, { -0.94, 0.11, 0.123 }),
    reverse = hull.mirrored({ 0.68, 0.37, 0.06 }),
    side = hull.mirrored({ 0.72, 0.31, 0.045 }, { -0.68, 0.49, 0.05 }),
  },
}
