local hull = require("hull")

return {
  name = "Magpie",
  class = "Raider",
  description = "Built from what it caught last. It would rather have your ship than your wreck.",
  price = 130000,
  sold_at = { "wrecker_yard" },

  mass = 105,
  thrust = 22000,
  reverse_thrust = 13000,
  strafe_thrust = 12000,
  speed = 270,
  turn = 140,

  radius = 30,
  armour = 260,
  shield = 130,
  energy = 130,
  energy_regen = 26,
  cargo = 30,
  tow_points = { { -0.89, 0 } },
  slots = {
    { kind = "gun", at = { 0.68, 0.16 }, outfit = "rivet_gun" },
    { kind = "gun", at = { 0.68, -0.16 }, outfit = "rivet_gun" },
    { kind = "gun", size = "medium", at = { 0.84, 0 }, outfit = "ion_gun" },
    { kind = "tow", size = "medium", outfit = "harpoon" },
    { kind = "tow", outfit = "light_winch" },
    { kind = "system", outfit = "afterburner" },
  },

  sprite = "gfx/ships/magpie.svg",
  shape = hull.symmetric({
    { 0.88, 0.51 }, { 0.65, 0.7 }, { 0.32, 0.76 }, { -0.26, 0.45 }, { -0.52, 0.56 }, { -0.78, 0.49 }, { -0.94, 0 },
  }),
  flame = "#ff6a55",
  nozzles = {
    main = { { at = { -0.88, 0.23 }, width = 0.27 }, { at = { -0.84, -0.23 }, width = 0.22 } },
    reverse = hull.mirrored({ 0.37, 0.3, 0.09 }),
    side = hull.mirrored({ 0.36, 0.74, 0.09 }, { -0.52, 0.55, 0.09 }),
  },
}
