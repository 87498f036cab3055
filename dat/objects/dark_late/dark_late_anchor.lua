return {
  name = "Mooring anchor",
  kind = "wreck",
  mass = 450,
  radius = 50,
  armour = 30000,
  sprite = "gfx/objects/dark_late_anchor.svg",
  shape = {
    { 0.96, -0.1 }, { -0.1, -0.22 }, { -0.14, -0.76 }, { -0.52, -0.68 }, { -0.88, -0.3 }, { -0.96, 0 },
    { -0.88, 0.3 }, { -0.52, 0.68 }, { -0.14, 0.76 }, { -0.1, 0.22 }, { 0.96, 0.1 },
  },
}
