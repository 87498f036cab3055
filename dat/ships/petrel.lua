local hull = require("hull")

return {
  name = "Petrel",
  class = "Courier",
  description = "Nothing at the price is faster in a straight line. To stop, turn round and use the big engine.",
  price = 55000,
  sold_at = { "light_yard", "lamplighter_yard" },

  mass = 23,
  thrust = 8400,
  reverse_thrust = 1700,
  strafe_thrust = 1400,
  speed = 420,
  turn = 135,
  stabilization = 1.5,

  radius = 18,
  armour = 70,
  shield = 60,
  cargo = 6,
  tow_points = { { -0.76, 0 } },
  slots = {
    { kind = "gun", at = { 0.9, 0 }, outfit = "pulse_gun" },
    { kind = "system", outfit = "afterburner" },
    { kind = "system" },
    { kind = "tow", size = "small", outfit = "light_harpoon" },
    { kind = "tow", size = "small", outfit = "light_winch" },
  },

  sprite = "gfx/ships/petrel.svg",
  shape = hull.symmetric({
    { 0.99, 0 }, { 0.45, 0.3 }, { 0.39, 0.26 }, { -0.1, 0.54 }, { -0.51, 0.66 }, { -0.64, 0.22 }, { -0.94, 0.18 },
  }),
  flame = "#4fe8d8",
  nozzles = {
    main = hull.mirrored({ -0.94, 0, 0.36 }),
    reverse = hull.mirrored({ 0.26, 0.34, 0.07 }),
    side = hull.mirrored({ 0.37, 0.24, 0.07 }, { -0.6, 0.3, 0.07 }),
  },
}
