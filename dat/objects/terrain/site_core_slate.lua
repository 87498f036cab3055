-- This is a dense ball of cracked stone.
return {
  name = "Slate core",
  kind = "structure",
  radius = 220,
  friction = 0.6,
  sprite = "gfx/objects/site_core_slate.svg",
  shape = "disc",
}
