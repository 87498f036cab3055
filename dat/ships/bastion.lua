local hull = require("hull")

return {
  name = "Bastion",
  class = "Frigate",
  description = "What the Guild sends with the final reminder. It opens the conversation from a kilometre off.",
  price = 622000,
  sold_at = { "guild_yard" },

  mass = 2100,
  thrust = 150000,
  reverse_thrust = 95000,
  strafe_thrust = 80000,
  speed = 135,
  turn = 44,

  radius = 76,
  armour = 1550,
  shield = 750,
  energy = 320,
  energy_regen = 62,
  fuel = 400,
  cargo = 70,
  tow_points = { { -0.94, 0 } },
  slots = {
    { kind = "gun", size = "large", at = { 0.96, 0.11 }, outfit = "mass_driver" },
    { kind = "gun", size = "large", at = { 0.96, -0.11 }, outfit = "torpedo_tube" },
    { kind = "turret", size = "large", at = { 0.17, 0.38 }, outfit = "slug_turret" },
    { kind = "turret", size = "medium", at = { 0.17, -0.38 }, outfit = "pulse_turret" },
    { kind = "turret", size = "medium", at = { -0.47, 0.38 }, outfit = "pulse_turret" },
    { kind = "turret", size = "medium", at = { -0.47, -0.38 }, outfit = "flak_turret" },
    { kind = "tow", size = "large", outfit = "fleet_harpoon" },
    { kind = "tow", size = "medium", outfit = "geared_winch" },
    { kind = "system", size = "large", outfit = "power_cell" },
    { kind = "system", size = "medium" },
  },

  sprite = "gfx/ships/bastion.svg",
  shape = hull.symmetric({
    { 0.95, 0.11 }, { 0.72, 0.4 }, { 0.25, 0.62 }, { -0.1, 0.43 }, { -0.62, 0.62 }, { -1.02, 0.04 },
  }),
  flame = "#6ab8ff",
  nozzles = {
    main = hull.mirrored({ -0.95, 0.14, 0.18 }),
    reverse = hull.mirrored({ 0.46, 0.48, 0.045 }),
    side = hull.mirrored({ 0.66, 0.42, 0.045 }, { -0.78, 0.32, 0.045 }),
  },
}
