local hull = require("hull")

return {
  name = "Lantern",
  class = "Beam cruiser",
  description = "The Lamplighters say that it is for cleaning lenses. Thin plating, behind a shield like a cathedral.",
  price = 431500,
  sold_at = { "lamplighter_yard" },

  mass = 800,
  thrust = 72000,
  reverse_thrust = 66000,
  strafe_thrust = 66000,
  speed = 165,
  turn = 62,
  stabilization = 4,

  radius = 62,
  armour = 520,
  shield = 1050,
  shield_regen = 40,
  energy = 360,
  energy_regen = 44,
  fuel = 400,
  cargo = 40,
  tow_points = { { -0.93, 0 } },
  slots = {
    { kind = "gun", size = "large", at = { 0.98, 0 }, outfit = "beacon_lance" },
    { kind = "gun", size = "medium", at = { 0.82, 0.33 }, outfit = "welding_beam" },
    { kind = "gun", size = "medium", at = { 0.82, -0.33 }, outfit = "welding_beam" },
    { kind = "turret", size = "medium", at = { -0.08, 0.51 }, outfit = "picket_laser" },
    { kind = "turret", size = "medium", at = { -0.08, -0.51 } },
    { kind = "tow", size = "medium", outfit = "long_harpoon" },
    { kind = "tow", size = "medium", outfit = "winch" },
    { kind = "system", size = "medium", outfit = "hot_reactor" },
    { kind = "system", size = "medium" },
  },

  sprite = "gfx/ships/lantern.svg",
  shape = hull.symmetric({
    { 0.82, 0.46 }, { 0.38, 0.58 }, { -0.15, 0.68 }, { -0.25, 0.55 }, { -0.73, 0.54 }, { -0.98, 0.06 },
  }),
  flame = "#4fe8d8",
  nozzles = {
    main = hull.mirrored({ -0.94, 0.17, 0.17 }),
    reverse = hull.mirrored({ 0.57, 0.17, 0.05 }),
    side = hull.mirrored({ 0.4, 0.61, 0.05 }, { -0.66, 0.37, 0.05 }),
  },
}
