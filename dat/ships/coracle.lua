local hull = require("hull")

return {
  name = "Coracle",
  class = "Shuttle",
  description = "A tub with a window. It goes sideways as happily as forwards, and neither very fast.",
  price = 30000,
  sold_at = { "light_yard", "freight_yard" },

  mass = 20,
  thrust = 3100,
  reverse_thrust = 2800,
  strafe_thrust = 2800,
  speed = 190,
  turn = 170,
  stabilization = 4,

  radius = 16,
  armour = 52,
  shield = 22,
  energy = 60,
  energy_regen = 14,
  fuel = 75,
  cargo = 8,
  tow_points = { { -0.86, 0 } },
  slots = {
    { kind = "gun", at = { 0.92, 0 }, outfit = "rivet_gun" },
    { kind = "tow", outfit = "light_harpoon" },
    { kind = "tow", outfit = "light_winch" },
    { kind = "system" },
  },

  sprite = "gfx/ships/coracle.svg",
  shape = hull.symmetric({
    { 0.78, 0.39 }, { 0.29, 0.73 }, { 0.03, 0.68 }, { -0.3, 0.55 }, { -0.43, 0.75 }, { -0.49, 0.57 }, { -0.88, 0.49 },
  }),
  flame = "#ffc873",
  nozzles = {
    main = hull.mirrored({ -0.88, 0.35, 0.255 }),
    reverse = hull.mirrored({ 0.76, 0.39, 0.12 }),
    side = hull.mirrored({ 0.3, 0.72, 0.12 }, { -0.42, 0.69, 0.12 }),
  },
}
