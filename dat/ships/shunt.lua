local hull = require("hull")

return {
  name = "Shunt",
  class = "Pusher",
  description = "It clamps a load of up to 1,600 t to its bow, and then pushes, brakes and steers it with no swing. \z
    Rope crews do not consider this towing.",
  price = 81000,
  sold_at = { "tug_yard" },
  rank = "master",

  mass = 228,
  thrust = 42000,
  reverse_thrust = 42000,
  strafe_thrust = 34000,
  speed = 185,
  turn = 85,

  radius = 36,
  armour = 440,
  shield = 120,
  fuel = 200,
  cargo = 15,
  tow_points = { { -0.42, 0 } },
  slots = {
    { kind = "gear", size = "large", outfit = "push_knees" },
    { kind = "gun", size = "medium", at = { 0.8, 0 }, outfit = "rivet_gun" },
    { kind = "tow", size = "medium", outfit = "harbour_harpoon" },
    { kind = "tow", size = "medium", outfit = "geared_winch" },
    { kind = "system", size = "medium" },
    { kind = "gear" },
    { kind = "gear" },
  },

  sprite = "gfx/ships/shunt.svg",
  shape = hull.symmetric({ { 0.96, 0.62 }, { 0.3, 0.64 }, { 0.1, 0.78 }, { -0.9, 0.76 }, { -0.76, 0.2 } }),
  flame = "#ffc050",
  nozzles = {
    main = hull.mirrored({ -0.92, 0.58, 0.3 }),
    reverse = hull.mirrored({ 0.22, 0.66, 0.2 }),
    side = hull.mirrored({ 0.52, 0.62, 0.14 }, { -0.5, 0.86, 0.14 }),
  },
}
