-- This is a platinum weight under three glass domes.
return {
  name = "The standard tonne",
  kind = "wreck",
  mass = 60,
  armour = 5000,
  radius = 30,
  sprite = "gfx/objects/side_tonne.svg",
  shape = "disc",
}
