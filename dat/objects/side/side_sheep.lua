-- This is a sheep in a pressure bubble.
return {
  name = "Sheep",
  kind = "wreck",
  mass = 4,
  armour = 5000,
  radius = 20,
  sprite = "gfx/objects/side_sheep.svg",
  shape = "disc",
}
