local hull = require("hull")

return {
  name = "Bollard",
  class = "Heavy tug",
  description = "Four engines and a hawser. What a Dray wants to be when it grows up.",
  price = 170000,
  sold_at = { "tug_yard" },

  mass = 330,
  thrust = 52000,
  reverse_thrust = 42000,
  strafe_thrust = 30000,
  speed = 190,
  turn = 75,

  radius = 43,
  armour = 620,
  shield = 200,
  fuel = 300,
  cargo = 40,
  tow_points = { { -0.9, 0 } },
  slots = {
    { kind = "turret", size = "medium", at = { 0.09, 0 }, outfit = "pulse_turret" },
    { kind = "tow", size = "large", outfit = "heavy_harpoon" },
    { kind = "tow", size = "large", outfit = "heavy_winch" },
    { kind = "system", size = "medium" },
    { kind = "tow", size = "medium" },
    { kind = "gear" },
    { kind = "gear" },
    { kind = "gear" },
  },

  sprite = "gfx/ships/bollard.svg",
  shape = hull.symmetric({
    { 0.95, 0.35 }, { 0.23, 0.77 }, { -0.26, 0.85 }, { -0.52, 0.76 }, { -0.53, 0.54 }, { -0.8, 0.48 }, { -0.97, 0 },
  }),
  flame = "#c08cff",
  nozzles = {
    main = hull.mirrored({ -0.83, 0.38, 0.22 }, { -0.52, 0.66, 0.22 }),
    reverse = hull.mirrored({ 0.37, 0.66, 0.1 }),
    side = hull.mirrored({ 0.58, 0.59, 0.09 }, { -0.28, 0.85, 0.09 }),
  },
}
