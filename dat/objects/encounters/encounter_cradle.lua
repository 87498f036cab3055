return {
  name = "Painter's cradle",
  kind = "pod",
  mass = 10,
  radius = 14,
  armour = 400,
  sprite = "gfx/objects/encounter_cradle.svg",
  shape = { { 0.92, 0.58 }, { -0.92, 0.58 }, { -0.92, -0.58 }, { 0.92, -0.58 } },
}
