local hull = require("hull")

return {
  name = "Halcyon",
  class = "Liner",
  description = "The ballroom takes containers now. It still keeps to the timetable, and never spills a drink.",
  price = 433000,
  sold_at = { "freight_yard" },

  mass = 1700,
  thrust = 160000,
  reverse_thrust = 110000,
  strafe_thrust = 50000,
  speed = 235,
  turn = 36,
  stabilization = 2,

  radius = 82,
  armour = 900,
  shield = 700,
  energy = 160,
  energy_regen = 30,
  fuel = 400,
  cargo = 480,
  tow_points = { { -0.95, 0 } },
  slots = {
    { kind = "turret", size = "medium", at = { 0.71, 0 }, outfit = "pulse_turret" },
    { kind = "turret", size = "medium", at = { -0.59, 0 }, outfit = "picket_laser" },
    { kind = "tow", size = "medium", outfit = "harpoon" },
    { kind = "tow", size = "medium", outfit = "winch" },
    { kind = "system", size = "large" },
    { kind = "system", size = "medium" },
  },

  sprite = "gfx/ships/halcyon.svg",
  shape = hull.symmetric({
    { 1.03, 0.02 }, { 0.53, 0.32 }, { 0.21, 0.32 }, { -0.03, 0.52 }, { -0.43, 0.7 }, { -0.64, 0.71 }, { -1, 0.04 },
  }),
  flame = "#ffc873",
  nozzles = {
    main = hull.mirrored({ -0.82, 0.45, 0.106 }, { -0.95, 0.12, 0.132 }),
    reverse = hull.mirrored({ 0.47, 0.3, 0.045 }),
    side = hull.mirrored({ 0.62, 0.28, 0.045 }, { -0.44, 0.71, 0.045 }),
  },
}
