local hull = require("hull")

return {
  name = "Wherry",
  class = "Fast freighter",
  description = "For cargo that spoils, or that somebody is looking for. It gathers way slowly and hates to give it "
    .. "up.",
  price = 168000,
  sold_at = { "freight_yard" },

  mass = 340,
  thrust = 36000,
  reverse_thrust = 14000,
  strafe_thrust = 11000,
  speed = 300,
  turn = 60,
  stabilization = 1.6,

  radius = 46,
  armour = 380,
  shield = 190,
  fuel = 220,
  cargo = 140,
  tow_points = { { -0.94, 0 } },
  slots = {
    { kind = "turret", size = "medium", at = { -0.07, 0 }, outfit = "pulse_turret" },
    { kind = "gun", at = { 0.99, 0 } },
    { kind = "tow", size = "medium", outfit = "harpoon" },
    { kind = "tow", size = "medium", outfit = "winch" },
    { kind = "system", size = "medium", outfit = "cruise_burner" },
    { kind = "system" },
  },

  sprite = "gfx/ships/wherry.svg",
  shape = hull.symmetric({
    { 0.97, 0.02 }, { 0.6, 0.2 }, { -0.12, 0.35 }, { -0.16, 0.49 }, { -0.56, 0.59 }, { -0.83, 0.52 }, { -0.98, 0 },
  }),
  flame = "#ffc873",
  nozzles = {
    main = hull.mirrored({ -0.84, 0.44, 0.167 }, { -0.95, 0.14, 0.141 }),
    reverse = hull.mirrored({ -0.15, 0.44, 0.07 }),
    side = hull.mirrored({ 0.58, 0.24, 0.06 }, { -0.58, 0.59, 0.06 }),
  },
}
