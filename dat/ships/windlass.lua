local hull = require("hull")

return {
  name = "Windlass",
  class = "Deep-space tug",
  description = "Three lines and an engine room with its own weather. Vane sends it for wrecks that show up on charts.",
  price = 422000,
  sold_at = { "tug_yard" },

  mass = 1500,
  thrust = 230000,
  reverse_thrust = 190000,
  strafe_thrust = 100000,
  speed = 150,
  turn = 46,

  radius = 68,
  armour = 1500,
  shield = 450,
  energy = 140,
  energy_regen = 26,
  fuel = 600,
  cargo = 80,
  tow_points = { { -0.92, 0 }, { -0.88, 0.215 }, { -0.88, -0.215 } },
  slots = {
    { kind = "turret", size = "medium", at = { 0.31, 0.21 }, outfit = "pulse_turret" },
    { kind = "turret", at = { 0.31, -0.21 } },
    { kind = "tow", size = "large", outfit = "anchor_harpoon" },
    { kind = "tow", size = "large", outfit = "heavy_harpoon" },
    { kind = "tow", size = "large", outfit = "heavy_harpoon" },
    { kind = "tow", size = "large", outfit = "anchor_winch" },
    { kind = "system", size = "large" },
    { kind = "system", size = "medium" },
    { kind = "tow", size = "medium" },
    { kind = "gear" },
    { kind = "gear" },
    { kind = "gear" },
    { kind = "gear" },
  },

  sprite = "gfx/ships/windlass.svg",
  shape = hull.symmetric({
    { 0.97, 0.1 }, { 0.89, 0.35 }, { 0.5, 0.37 }, { 0.13, 0.79 }, { -0.63, 0.76 }, { -0.98, 0.04 },
  }),
  flame = "#c08cff",
  nozzles = {
    main = hull.mirrored({ -0.62, 0.66, 0.167 }, { -0.79, 0.44, 0.185 }),
    reverse = hull.mirrored({ 0.45, 0.44, 0.08 }, { 0.25, 0.66, 0.08 }),
    side = hull.mirrored({ 0.62, 0.38, 0.06 }, { -0.28, 0.81, 0.06 }),
  },
}
