local hull = require("hull")

return {
  name = "Snips",
  class = "Cutter",
  description = "Its shears cut the best piece from a wreck and put the line on it. It has never brought home the \z
    whole of anything.",
  price = 19000,
  sold_at = { "tug_yard" },
  rank = "journeyman",

  mass = 50,
  thrust = 13000,
  reverse_thrust = 10000,
  strafe_thrust = 9000,
  speed = 270,
  turn = 160,

  radius = 24,
  armour = 150,
  shield = 60,
  cargo = 4,
  tow_points = { { -0.9, 0 } },
  slots = {
    { kind = "gear", size = "medium", outfit = "shears" },
    { kind = "gun", at = { 0.5, 0 } },
    { kind = "tow", size = "medium", outfit = "harpoon" },
    { kind = "tow", size = "medium", outfit = "winch" },
    { kind = "system" },
    { kind = "gear" },
    { kind = "gear" },
  },

  sprite = "gfx/ships/snips.svg",
  shape = hull.symmetric({
    { 0.45, 0 }, { 0.97, 0.3 }, { 0.55, 0.36 }, { 0.15, 0.27 }, { -0.12, 0.56 }, { -0.76, 0.54 }, { -0.7, 0.12 },
    { -0.97, 0.08 },
  }),
  flame = "#70f0b0",
  nozzles = {
    main = hull.mirrored({ -0.76, 0.4, 0.23 }),
    reverse = hull.mirrored({ 0.03, 0.42, 0.09 }),
    side = hull.mirrored({ 0.12, 0.3, 0.08 }, { -0.48, 0.62, 0.08 }),
  },
}
