local hull = require("hull")

return {
  name = "Mule",
  class = "Light freighter",
  description = "Fifty tonnes, there by Thursday. It dislikes corners, and will tell you so.",
  price = 104000,
  sold_at = { "light_yard", "freight_yard" },

  mass = 150,
  thrust = 17000,
  reverse_thrust = 9000,
  strafe_thrust = 6500,
  speed = 215,
  turn = 72,
  stabilization = 2.5,

  radius = 33,
  armour = 290,
  shield = 110,
  fuel = 150,
  cargo = 50,
  tow_points = { { -0.92, 0 } },
  slots = {
    { kind = "turret", at = { -0.11, 0 }, outfit = "rivet_turret" },
    { kind = "tow", size = "medium", outfit = "harpoon" },
    { kind = "tow", size = "medium", outfit = "light_winch" },
    { kind = "system", size = "medium" },
    { kind = "system" },
  },

  sprite = "gfx/ships/mule.svg",
  shape = hull.symmetric({
    { 0.93, 0 }, { 0.84, 0.41 }, { 0.35, 0.3 }, { 0.42, 0.62 }, { -0.44, 0.72 }, { -0.56, 0.39 }, { -0.93, 0.33 },
  }),
  flame = "#ffc873",
  nozzles = {
    main = hull.mirrored({ -0.92, 0.21, 0.211 }),
    reverse = hull.mirrored({ 0.39, 0.53, 0.1 }),
    side = hull.mirrored({ 0.56, 0.36, 0.08 }, { -0.4, 0.72, 0.09 }),
  },
}
