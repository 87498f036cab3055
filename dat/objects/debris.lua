return {
  name = "Debris",
  kind = "debris",
  mass = 0.5,
  radius = 8,
  armour = 10,
  lifetime = 25,
  sprite = "gfx/objects/debris.svg",
}
