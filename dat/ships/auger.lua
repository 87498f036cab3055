local hull = require("hull")

return {
  name = "Auger",
  class = "Miner",
  description = "Cuts rocks into pods and swallows them. Pirates forget, once, what the beam is for.",
  price = 120000,
  sold_at = { "compact_yard" },

  mass = 240,
  thrust = 27000,
  reverse_thrust = 21000,
  strafe_thrust = 17000,
  speed = 180,
  turn = 85,

  radius = 37,
  armour = 400,
  shield = 110,
  cargo = 60,
  tow_points = { { -0.91, 0 } },
  slots = {
    { kind = "gun", size = "medium", at = { 0.88, 0 }, outfit = "cutting_beam" },
    { kind = "tow", size = "medium", outfit = "harpoon" },
    { kind = "tow", size = "medium", outfit = "winch" },
    { kind = "system", size = "medium", outfit = "armour_plate" },
  },

  sprite = "gfx/ships/auger.svg",
  shape = hull.symmetric({
    { 0.92, 0.41 }, { 0.71, 0.64 }, { 0.42, 0.52 }, { 0.14, 0.66 }, { -0.46, 0.65 }, { -0.5, 0.48 }, { -0.92, 0.28 },
  }),
  flame = "#a8f070",
  nozzles = {
    main = hull.mirrored({ -0.92, 0.2, 0.22 }),
    reverse = hull.mirrored({ 0.29, 0.57, 0.08 }),
    side = hull.mirrored({ 0.68, 0.63, 0.09 }, { -0.62, 0.43, 0.09 }),
  },
}
