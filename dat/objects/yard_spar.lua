return {
  name = "Spar",
  kind = "wreck",
  mass = 140,
  radius = 110,
  armour = 6000,
  colour = "#58a6d8",
  shape = { { 1, 0 }, { 0.8, 0.13 }, { -0.8, 0.13 }, { -1, 0 }, { -0.8, -0.13 }, { 0.8, -0.13 } },
}
