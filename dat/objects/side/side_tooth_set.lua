-- This is the tooth while it is still in the jaw.
return {
  name = "Bad tooth",
  kind = "wreck",
  fixed = true,
  radius = 48,
  sprite = "gfx/objects/side_tooth.svg",
  shape = {
    { 0.96, 0.3 }, { 0.84, 0 }, { 0.96, -0.3 }, { 0.7, -0.58 }, { 0.1, -0.54 },
    { -0.94, -0.4 }, { -0.94, 0.4 }, { 0.1, 0.54 }, { 0.7, 0.58 },
  },
}
