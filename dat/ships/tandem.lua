local hull = require("hull")

return {
  name = "Tandem",
  class = "Twin-winch boat",
  description = "It takes a long wreck by both ends and holds it straight, or takes two loads at once. The crew of \z
    one hull sends cards to the crew of the other.",
  price = 118000,
  sold_at = { "tug_yard" },
  rank = "master",

  mass = 252,
  thrust = 48000,
  reverse_thrust = 36000,
  strafe_thrust = 26000,
  speed = 190,
  turn = 78,

  radius = 46,
  armour = 520,
  shield = 170,
  fuel = 300,
  cargo = 30,
  tow_points = { { -0.6, 0.09 }, { -0.6, -0.09 } },
  slots = {
    { kind = "gear", size = "large", outfit = "twin_winches" },
    { kind = "turret", size = "medium", at = { 0.02, 0 }, outfit = "pulse_turret" },
    { kind = "tow", size = "large", outfit = "span_harpoon" },
    { kind = "tow", size = "medium", outfit = "second_line" },
    { kind = "tow", size = "large", outfit = "geared_winch" },
    { kind = "system", size = "medium" },
    { kind = "gear" },
    { kind = "gear" },
    { kind = "gear" },
  },

  sprite = "gfx/ships/tandem.svg",
  shape = hull.symmetric({
    { 0.56, 0.1 }, { 0.26, 0.24 }, { 0.26, 0.48 }, { 0.8, 0.7 }, { 0.4, 0.93 }, { -0.84, 0.88 }, { -0.84, 0.52 },
    { -0.66, 0.12 },
  }),
  flame = "#70c8ff",
  nozzles = {
    main = hull.mirrored({ -0.86, 0.7, 0.28 }),
    reverse = hull.mirrored({ 0.84, 0.7, 0.1 }),
    side = hull.mirrored({ 0.3, 0.98, 0.08 }, { -0.55, 0.98, 0.08 }),
  },
}
