-- This is a straight mole, 700 by 60 m.
return {
  name = "Breakwater",
  kind = "structure",
  radius = 350,
  friction = 0.15,
  sprite = "gfx/objects/site_breakwater.svg",
  shape = {
    { -0.997, 0.026 }, { -0.953, 0.064 }, { -0.871, 0.086 }, { 0.871, 0.086 }, { 0.953, 0.064 },
    { 0.997, 0.026 }, { 0.997, -0.026 }, { 0.953, -0.064 }, { 0.871, -0.086 }, { -0.871, -0.086 },
    { -0.953, -0.064 }, { -0.997, -0.026 },
  },
}
