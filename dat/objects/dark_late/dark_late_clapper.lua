return {
  name = "Clapper",
  kind = "wreck",
  mass = 420,
  radius = 45,
  armour = 90000,
  sprite = "gfx/objects/dark_late_clapper.svg",
  shape = {
    { 0.96, -0.1 }, { 0.1, -0.18 }, { -0.14, -0.46 }, { -0.48, -0.52 }, { -0.82, -0.38 }, { -0.96, 0 },
    { -0.82, 0.38 }, { -0.48, 0.52 }, { -0.14, 0.46 }, { 0.1, 0.18 }, { 0.96, 0.1 },
  },
}
