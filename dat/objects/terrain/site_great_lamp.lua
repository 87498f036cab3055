-- This is a lens in a brass cage.
return {
  name = "Great lamp",
  kind = "structure",
  radius = 160,
  friction = 0.15,
  sprite = "gfx/objects/site_great_lamp.svg",
  shape = "disc",
}
