local hull = require("hull")

return {
  name = "Tick",
  class = "Interceptor",
  description = "An engine, two guns and a hook. It arrives all at once and has given no thought to leaving.",
  price = 67500,
  sold_at = { "wrecker_yard" },

  mass = 27,
  thrust = 11000,
  reverse_thrust = 3400,
  strafe_thrust = 4200,
  speed = 350,
  turn = 175,
  stabilization = 4,

  radius = 17,
  armour = 105,
  shield = 40,
  energy = 80,
  energy_regen = 18,
  fuel = 60,
  cargo = 1,
  tow_points = { { -0.7, 0 } },
  slots = {
    { kind = "gun", at = { 0.92, -0.14 }, outfit = "rivet_gun" },
    { kind = "gun", at = { 0.84, 0.14 }, outfit = "rivet_gun" },
    { kind = "tow", outfit = "whip_harpoon" },
    { kind = "system" },
  },

  sprite = "gfx/ships/tick.svg",
  shape = hull.symmetric({
    { 0.82, 0.12 }, { 0.62, 0.56 }, { 0.2, 0.66 }, { -0.22, 0.8 }, { -0.7, 0.6 }, { -0.9, 0.14 },
  }),
  flame = "#ff6a55",
  nozzles = {
    main = hull.mirrored({ -0.91, 0, 0.36 }),
    reverse = hull.mirrored({ 0.52, 0.28, 0.09 }),
    side = hull.mirrored({ 0.26, 0.72, 0.09 }, { -0.46, 0.55, 0.1 }),
  },
}
