-- This is a booth from a public house, with its customer.
return {
  name = "Regular",
  kind = "wreck",
  mass = 45,
  armour = 5000,
  radius = 26,
  sprite = "gfx/objects/side_snug.svg",
  shape = "disc",
}
