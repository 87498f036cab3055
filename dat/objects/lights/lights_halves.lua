-- This is two sterns, welded together.
return {
  name = "Second Thoughts",
  kind = "wreck",
  mass = 8000,
  radius = 140,
  armour = 5000,
  sprite = "gfx/objects/lights_halves.svg",
  shape = {
    { 0.96, -0.22 }, { 0.7, -0.34 }, { -0.7, -0.34 }, { -0.96, -0.22 }, { -0.96, 0.22 }, { -0.7, 0.34 },
    { 0.7, 0.34 }, { 0.96, 0.22 },
  },
}
