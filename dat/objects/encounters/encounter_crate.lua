return {
  name = "Crate, this way up",
  kind = "pod",
  mass = 70,
  radius = 22,
  armour = 2000,
  sprite = "gfx/objects/encounter_crate.svg",
  shape = { { 0.98, 0 }, { 0.72, 0.56 }, { -0.7, 0.56 }, { -0.96, 0.28 }, { -0.96, -0.28 }, { -0.7, -0.56 },
    { 0.72, -0.56 } },
}
