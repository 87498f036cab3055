local hull = require("hull")

return {
  name = "Warden",
  class = "Capital ship",
  description = "The Guild's last word in any argument. Slow, but it moves as surely sideways as ahead.",
  price = 1100000,
  sold_at = { "guild_yard" },

  mass = 6800,
  thrust = 272000,
  reverse_thrust = 238000,
  strafe_thrust = 238000,
  speed = 75,
  turn = 24,

  radius = 115,
  armour = 4200,
  shield = 2000,
  energy = 400,
  energy_regen = 60,
  fuel = 500,
  cargo = 150,
  tow_points = { { -0.84, 0 } },
  slots = {
    { kind = "turret", size = "large", at = { 0.31, 0.26 }, outfit = "heavy_turret" },
    { kind = "turret", size = "large", at = { 0.31, -0.26 }, outfit = "heavy_turret" },
    { kind = "turret", size = "large", at = { -0.31, 0.38 }, outfit = "pulse_turret" },
    { kind = "turret", size = "large", at = { -0.31, -0.38 }, outfit = "pulse_turret" },
    { kind = "turret", at = { -0.62, 0 }, outfit = "flak_turret" },
    { kind = "gun", size = "large", at = { 0.9, 0 }, outfit = "dart_rack" },
    { kind = "system", size = "large", outfit = "power_cell" },
    { kind = "tow", size = "large", outfit = "heavy_harpoon" },
    { kind = "tow", size = "large", outfit = "heavy_harpoon" },
    { kind = "tow", size = "large", outfit = "heavy_winch" },
  },

  sprite = "gfx/ships/warden.svg",
  shape = hull.symmetric({
    { 0.96, 0.14 }, { 0.38, 0.4 }, { -0.12, 0.6 }, { -0.46, 0.6 }, { -0.89, 0.36 }, { -0.96, 0.09 },
  }),
  flame = "#6ab8ff",
  nozzles = {
    main = hull.mirrored({ -0.97, 0, 0.22 }, { -0.92, 0.26, 0.2 }),
    reverse = hull.mirrored({ 0.09, 0.49, 0.05 }),
    side = hull.mirrored({ 0.56, 0.35, 0.045 }, { -0.6, 0.56, 0.045 }),
  },
}
