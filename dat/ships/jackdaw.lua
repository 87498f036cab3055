return {
  name = "Jackdaw",
  class = "Corvette",
  description = "Three ships that went missing, flying in very close formation. It collects anything shiny.",
  price = 310000,
  sold_at = { "wrecker_yard" },

  mass = 350,
  thrust = 58000,
  reverse_thrust = 26000,
  strafe_thrust = 22000,
  speed = 235,
  turn = 88,

  radius = 46,
  armour = 720,
  shield = 260,
  energy = 200,
  energy_regen = 42,
  fuel = 200,
  cargo = 60,
  tow_points = { { -0.88, -0.22 } },
  slots = {
    { kind = "gun", size = "medium", at = { 0.8, -0.42 }, outfit = "scatter_gun" },
    { kind = "gun", size = "medium", at = { 0.68, 0.39 }, outfit = "scatter_gun" },
    { kind = "gun", size = "medium", at = { 0.92, -0.12 }, outfit = "leech_rack" },
    { kind = "turret", size = "medium", at = { -0.12, 0.03 }, outfit = "rivet_turret" },
    { kind = "tow", size = "medium", outfit = "grapnel" },
    { kind = "tow", size = "medium", outfit = "winch" },
    { kind = "system", size = "medium", outfit = "afterburner" },
    { kind = "system", size = "medium" },
  },

  sprite = "gfx/ships/jackdaw.svg",
  shape = {
    { 0.96, 0.12 }, { 0.52, 0.29 }, { 0.75, 0.4 }, { 0.37, 0.45 }, { -0.12, 0.78 }, { -0.58, 0.68 },
    { -0.96, 0.12 }, { -0.96, -0.1 }, { -0.78, -0.5 }, { 0.03, -0.7 }, { -0.06, -0.58 }, { 0.84, -0.45 },
    { 0.29, -0.21 }, { 0.95, -0.14 },
  },
  flame = "#ff6a55",
  nozzles = {
    main = {
      { at = { -0.8, -0.42 }, width = 0.17 },
      { at = { -0.96, 0.04 }, width = 0.3 },
    },
    reverse = {
      { at = { 0.47, -0.31 }, width = 0.06 },
      { at = { 0.46, 0.28 }, width = 0.06 },
    },
    side = {
      { at = { 0.52, 0.26 }, width = 0.06 },
      { at = { 0.28, -0.57 }, width = 0.06 },
      { at = { -0.52, -0.59 }, width = 0.06 },
      { at = { -0.77, 0.28 }, width = 0.06 },
    },
  },
}
