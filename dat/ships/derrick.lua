local hull = require("hull")

return {
  name = "Derrick",
  class = "Deep-well lifter",
  description = "It pins itself at the edge of a gravity well, and winches up several times its own thrust on \z
    1,400 m of line. It is at its best when not moving.",
  price = 173000,
  sold_at = { "tug_yard" },
  rank = "deep_water",

  mass = 540,
  thrust = 85000,
  reverse_thrust = 64000,
  strafe_thrust = 40000,
  speed = 140,
  turn = 48,

  radius = 62,
  armour = 900,
  shield = 260,
  energy = 1200,
  energy_regen = 24,
  fuel = 500,
  cargo = 40,
  tow_points = { { -0.95, 0 } },
  slots = {
    { kind = "gear", size = "large", outfit = "spuds" },
    { kind = "turret", size = "medium", at = { 0.47, 0 }, outfit = "pulse_turret" },
    { kind = "tow", size = "large", outfit = "well_harpoon" },
    { kind = "tow", size = "large", outfit = "well_winch" },
    { kind = "tow", size = "medium" },
    { kind = "system", size = "large" },
    { kind = "gear" },
    { kind = "gear" },
    { kind = "gear" },
  },

  sprite = "gfx/ships/derrick.svg",
  shape = hull.symmetric({
    { 0.95, 0.14 }, { 0.68, 0.42 }, { 0.72, 0.9 }, { -0.4, 0.94 }, { -0.46, 0.3 }, { -0.98, 0.05 },
  }),
  flame = "#ff8860",
  nozzles = {
    main = hull.mirrored({ -0.46, 0.45, 0.2 }),
    reverse = hull.mirrored({ 0.54, 0.45, 0.08 }),
    side = hull.mirrored({ 0.3, 0.63, 0.07 }, { 0, 0.63, 0.07 }),
  },
}
