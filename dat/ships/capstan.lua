local hull = require("hull")

return {
  name = "Capstan",
  class = "Fleet tug",
  description = "Vane Salvage buys them by the dozen. It out-pulls a Dray, and is painted so that you notice.",
  price = 102000,
  sold_at = { "tug_yard" },

  mass = 175,
  thrust = 33000,
  reverse_thrust = 22000,
  strafe_thrust = 14000,
  speed = 205,
  turn = 92,

  radius = 34,
  armour = 360,
  shield = 130,
  fuel = 200,
  cargo = 15,
  tow_points = { { -0.87, 0.19 }, { -0.87, -0.19 } },
  slots = {
    { kind = "gun", size = "medium", at = { 0.98, 0 }, outfit = "rivet_gun" },
    { kind = "tow", size = "medium", outfit = "fleet_harpoon" },
    { kind = "tow", size = "medium", outfit = "geared_winch" },
    { kind = "tow", size = "medium" },
    { kind = "system", size = "medium" },
    { kind = "system" },
    { kind = "gear" },
    { kind = "gear" },
    { kind = "gear" },
  },

  sprite = "gfx/ships/capstan.svg",
  shape = hull.symmetric({
    { 0.97, 0.13 }, { 0.65, 0.38 }, { 0.27, 0.38 }, { 0.25, 0.64 }, { -0.36, 0.76 }, { -0.71, 0.66 },
  }),
  flame = "#c08cff",
  nozzles = {
    main = hull.mirrored({ -0.71, 0.54, 0.238 }),
    reverse = hull.mirrored({ 0.25, 0.54, 0.11 }),
    side = hull.mirrored({ 0.52, 0.38, 0.08 }, { -0.36, 0.76, 0.09 }),
  },
}
