-- This is a collie in a pressure bubble.
return {
  name = "Bosun",
  kind = "wreck",
  mass = 20,
  armour = 5000,
  radius = 22,
  sprite = "gfx/objects/side_dog.svg",
  shape = "disc",
}
