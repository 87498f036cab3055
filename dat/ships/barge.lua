local hull = require("hull")

return {
  name = "Barge",
  class = "Freighter",
  description = "A warehouse with an engine at one end. Start braking before you can see the port.",
  price = 240000,
  sold_at = { "freight_yard", "compact_yard" },

  mass = 1400,
  thrust = 77000,
  reverse_thrust = 28000,
  strafe_thrust = 21000,
  speed = 140,
  turn = 42,

  radius = 66,
  armour = 900,
  shield = 300,
  fuel = 250,
  cargo = 400,
  tow_points = { { -0.915, 0 } },
  slots = {
    { kind = "turret", size = "medium", at = { 0.35, 0 }, outfit = "pulse_turret" },
    { kind = "turret", at = { -0.3, 0 }, outfit = "flak_turret" },
    { kind = "system", size = "medium" },
    { kind = "tow", size = "medium", outfit = "harpoon" },
    { kind = "tow", size = "medium", outfit = "winch" },
  },

  sprite = "gfx/ships/barge.svg",
  shape = hull.symmetric({
    { 0.97, 0.08 }, { 0.81, 0.26 }, { 0.63, 0.41 }, { 0.64, 0.58 }, { -0.66, 0.57 }, { -0.88, 0.4 }, { -0.92, 0.17 },
  }),
  flame = "#ffc873",
  nozzles = {
    main = hull.mirrored({ -0.92, 0.11, 0.17 }, { -0.89, 0.33, 0.17 }),
    reverse = hull.mirrored({ 0.84, 0.22, 0.055 }),
    side = hull.mirrored({ 0.7, 0.35, 0.05 }, { -0.64, 0.58, 0.06 }),
  },
}
