-- This is a dense ball that makes a known gravity.
return {
  name = "Assay core",
  kind = "structure",
  radius = 130,
  sprite = "gfx/objects/side_core.svg",
  shape = "disc",
}
