-- This is a mountain with snow on top and brass handles.
return {
  name = "The mountain",
  kind = "wreck",
  mass = 600,
  armour = 5000,
  radius = 90,
  sprite = "gfx/objects/side_mountain.svg",
  shape = {
    { 0.97, -0.04 }, { 0.7, -0.52 }, { 0.3, -0.7 }, { -0.04, -0.96 }, { -0.58, -0.72 },
    { -0.96, -0.16 }, { -0.8, 0.48 }, { -0.3, 0.92 }, { 0.28, 0.8 }, { 0.74, 0.56 },
  },
}
