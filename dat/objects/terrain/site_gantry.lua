-- This is a hoarding and crane arm, 400 by 50 m.
return {
  name = "Gantry",
  kind = "structure",
  radius = 200,
  friction = 0.15,
  sprite = "gfx/objects/site_gantry.svg",
  shape = {
    { -0.995, 0.037 }, { -0.953, 0.092 }, { -0.875, 0.122 }, { 0.875, 0.122 }, { 0.953, 0.092 },
    { 0.995, 0.037 }, { 0.995, -0.037 }, { 0.953, -0.092 }, { 0.875, -0.122 }, { -0.875, -0.122 },
    { -0.953, -0.092 }, { -0.995, -0.037 },
  },
}
