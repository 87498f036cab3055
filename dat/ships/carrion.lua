local hull = require("hull")

return {
  name = "Carrion",
  class = "Flagship",
  description = "Nobody built it. It accumulated. Quicker ahead than it has any right to be, and hopeless astern.",
  price = 1350000,
  sold_at = { "wrecker_yard" },

  mass = 8200,
  thrust = 460000,
  reverse_thrust = 130000,
  strafe_thrust = 120000,
  speed = 105,
  turn = 21,
  stabilization = 2,

  radius = 125,
  armour = 5100,
  shield = 900,
  energy = 500,
  energy_regen = 85,
  fuel = 600,
  cargo = 320,
  tow_points = { { -0.85, 0.39 }, { -0.85, -0.39 } },
  slots = {
    { kind = "gun", size = "large", at = { 0.92, 0.08 }, outfit = "scrap_cannon" },
    { kind = "gun", size = "large", at = { 0.88, -0.08 }, outfit = "torpedo_tube" },
    { kind = "turret", size = "large", at = { 0.33, 0.32 }, outfit = "breaker_turret" },
    { kind = "turret", size = "large", at = { 0.33, -0.32 }, outfit = "breaker_turret" },
    { kind = "turret", size = "large", at = { -0.54, 0.36 }, outfit = "heavy_turret" },
    { kind = "turret", size = "large", at = { -0.54, -0.36 }, outfit = "heavy_turret" },
    { kind = "turret", size = "medium", at = { 0.36, 0 }, outfit = "ion_turret" },
    { kind = "turret", size = "medium", at = { -0.47, 0 }, outfit = "flak_turret" },
    { kind = "tow", size = "large", outfit = "heavy_harpoon" },
    { kind = "tow", size = "large", outfit = "heavy_harpoon" },
    { kind = "tow", size = "large", outfit = "heavy_winch" },
    { kind = "system", size = "large", outfit = "hot_reactor" },
    { kind = "system", size = "large" },
  },

  sprite = "gfx/ships/carrion.svg",
  shape = {
    { 0.96, 0.24 }, { 0.75, 0.41 }, { 0.44, 0.51 }, { 0.19, 0.49 }, { -0.12, 0.67 }, { -0.55, 0.56 },
    { -0.87, 0.39 }, { -0.97, -0.02 }, { -0.87, -0.39 }, { -0.6, -0.56 }, { -0.22, -0.59 }, { 0.68, -0.42 },
    { 0.83, -0.32 },
  },
  flame = "#ff6a55",
  nozzles = {
    main = {
      { at = { -0.91, 0.21 }, width = 0.16 },
      { at = { -0.92, -0.2 }, width = 0.14 },
      { at = { -0.97, 0 }, width = 0.21 },
    },
    reverse = hull.mirrored({ 0.58, 0.19, 0.04 }),
    side = {
      { at = { 0.44, 0.53 }, width = 0.045 },
      { at = { 0.44, -0.5 }, width = 0.045 },
      { at = { -0.6, 0.56 }, width = 0.045 },
      { at = { -0.6, -0.56 }, width = 0.045 },
    },
  },
}
