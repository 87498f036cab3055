local hull = require("hull")

return {
  name = "Harrier",
  class = "Gunship",
  description = "The Guild's patrol boat. Missiles for the chase, and guns for when it ends.",
  price = 200000,
  sold_at = { "guild_yard" },

  mass = 150,
  thrust = 27000,
  reverse_thrust = 15000,
  strafe_thrust = 15000,
  speed = 250,
  turn = 115,

  radius = 33,
  armour = 300,
  shield = 160,
  energy = 140,
  energy_regen = 28,
  cargo = 10,
  tow_points = { { -0.89, 0 } },
  slots = {
    { kind = "gun", size = "medium", at = { 0.78, 0.35 }, outfit = "pulse_gun" },
    { kind = "gun", size = "medium", at = { 0.78, -0.35 }, outfit = "pulse_gun" },
    { kind = "gun", size = "medium", at = { 0.44, 0 }, outfit = "dart_rack" },
    { kind = "turret", at = { -0.15, 0 }, outfit = "flak_turret" },
    { kind = "tow", outfit = "light_harpoon" },
    { kind = "system", size = "medium", outfit = "shield_coil" },
  },

  sprite = "gfx/ships/harrier.svg",
  shape = hull.symmetric({
    { 0.98, 0.01 }, { 0.24, 0.52 }, { -0.45, 0.74 }, { -0.72, 0.63 }, { -0.65, 0.36 }, { -0.89, 0.32 },
  }),
  flame = "#6ab8ff",
  nozzles = {
    main = hull.mirrored({ -0.89, 0.21, 0.22 }),
    reverse = hull.mirrored({ -0.05, 0.6, 0.09 }),
    side = hull.mirrored({ 0.24, 0.52, 0.08 }, { -0.46, 0.73, 0.09 }),
  },
}
