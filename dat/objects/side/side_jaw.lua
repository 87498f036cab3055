-- This is a breaker's lower jaw, with a gap in the middle.
return {
  name = "Breaker's jaw",
  kind = "structure",
  radius = 260,
  sprite = "gfx/objects/side_jaw.svg",
  shape = {
    { 0.22, 0.98 }, { 0.22, -0.98 }, { -0.22, -0.98 }, { -0.34, 0 }, { -0.22, 0.98 },
  },
}
