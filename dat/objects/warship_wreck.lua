return {
  name = "Warship wreck",
  kind = "wreck",
  mass = 2600,
  radius = 92,
  armour = 16000,
  price = 8000,
  sprite = "gfx/objects/warship_wreck.svg",
}
