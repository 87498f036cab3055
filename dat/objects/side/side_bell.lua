-- This is a hollow core of moon, bound in bronze.
return {
  name = "Bell",
  kind = "structure",
  radius = 90,
  sprite = "gfx/objects/side_bell.svg",
  shape = "disc",
}
