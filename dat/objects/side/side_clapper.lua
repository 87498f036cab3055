-- This is an iron ball with a leather band.
return {
  name = "Clapper",
  kind = "wreck",
  mass = 90,
  armour = 5000,
  radius = 30,
  sprite = "gfx/objects/side_clapper.svg",
  shape = "disc",
}
