-- This is a glazed terrace with a brass telescope.
return {
  name = "The Dowager",
  kind = "structure",
  radius = 55,
  sprite = "gfx/objects/side_telescope.svg",
  shape = "disc",
}
