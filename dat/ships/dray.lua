local hull = require("hull")

return {
  name = "Dray",
  class = "Salvage tug",
  description = "Two engines, a winch and a seat. It pushes nearly as hard backwards as forwards.",
  price = 75000,
  sold_at = { "tug_yard", "light_yard" },

  mass = 110,
  thrust = 18000,
  reverse_thrust = 15000,
  strafe_thrust = 12000,
  speed = 230,
  turn = 115,

  radius = 28,
  armour = 320,
  shield = 120,
  cargo = 20,
  tow_points = { { -0.91, 0 } },
  slots = {
    { kind = "gun", size = "medium", at = { 0.9, 0 }, outfit = "rivet_gun" },
    { kind = "system" },
    { kind = "tow", size = "medium", outfit = "harpoon" },
    { kind = "tow", size = "medium", outfit = "winch" },
    { kind = "tow" },
    { kind = "gear" },
    { kind = "gear" },
  },

  sprite = "gfx/ships/dray.svg",
  shape = hull.symmetric({
    { 0.96, 0.22 }, { 0.84, 0.45 }, { 0.06, 0.68 }, { -0.51, 0.78 }, { -0.8, 0.56 }, { -0.68, 0.1 }, { -0.97, 0.12 },
  }),
  flame = "#ffa040",
  nozzles = {
    main = hull.mirrored({ -0.77, 0.47, 0.31 }),
    reverse = hull.mirrored({ 0.31, 0.52, 0.11 }),
    side = hull.mirrored({ 0.48, 0.47, 0.1 }, { -0.5, 0.77, 0.1 }),
  },
}
