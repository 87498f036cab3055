-- This is a fender block, 200 by 120 m.
return {
  name = "Crib",
  kind = "structure",
  radius = 100,
  friction = 0.15,
  sprite = "gfx/objects/site_crib.svg",
  shape = {
    { -0.99, 0.37 }, { -0.77, 0.59 }, { 0.77, 0.59 }, { 0.99, 0.37 }, { 0.99, -0.37 },
    { 0.77, -0.59 }, { -0.77, -0.59 }, { -0.99, -0.37 },
  },
}
