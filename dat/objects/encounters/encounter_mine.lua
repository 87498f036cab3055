return {
  name = "Limpet mine",
  kind = "pod",
  mass = 20,
  radius = 14,
  armour = 400,
  sprite = "gfx/objects/encounter_mine.svg",
  shape = "disc",
}
