-- This is a dense ball, polished and veined with gold.
return {
  name = "Gilt core",
  kind = "structure",
  radius = 220,
  friction = 0.6,
  sprite = "gfx/objects/site_core_gilt.svg",
  shape = "disc",
}
