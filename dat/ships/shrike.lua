local hull = require("hull")

return {
  name = "Shrike",
  class = "Fighter",
  description = "Turns on a rivet and slides sideways round a target. There is nowhere to put a sandwich.",
  price = 115000,
  sold_at = { "light_yard", "guild_yard", "wrecker_yard" },

  mass = 53,
  thrust = 14400,
  reverse_thrust = 8400,
  strafe_thrust = 11400,
  speed = 320,
  turn = 200,
  stabilization = 5,

  radius = 21,
  armour = 160,
  shield = 140,
  cargo = 2,
  tow_points = { { -0.86, 0 } },
  slots = {
    { kind = "gun", at = { 0.8, 0.3 }, outfit = "pulse_gun" },
    { kind = "gun", at = { 0.8, -0.3 }, outfit = "pulse_gun" },
    { kind = "system", outfit = "afterburner" },
    { kind = "tow", size = "small", outfit = "light_harpoon" },
  },

  sprite = "gfx/ships/shrike.svg",
  shape = hull.symmetric({
    { 0.89, 0 }, { 0.34, 0.84 }, { 0.09, 0.8 }, { -0.54, 0.36 }, { -0.68, 0.49 }, { -0.79, 0.51 }, { -0.91, 0.16 },
  }),
  flame = "#ff6a55",
  nozzles = {
    main = hull.mirrored({ -0.91, 0.13, 0.19 }),
    reverse = hull.mirrored({ 0.44, 0.195, 0.07 }),
    side = hull.mirrored({ 0.3, 0.83, 0.08 }, { -0.44, 0.45, 0.08 }),
  },
}
