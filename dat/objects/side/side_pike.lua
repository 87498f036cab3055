-- This is a long grey drone with jaws.
return {
  name = "Process server",
  kind = "wreck",
  mass = 160,
  armour = 5000,
  radius = 60,
  sprite = "gfx/objects/side_pike.svg",
  shape = {
    { 0.98, 0 }, { 0.6, -0.24 }, { 0, -0.3 }, { -0.6, -0.12 }, { -0.96, -0.36 },
    { -0.84, 0 }, { -0.96, 0.36 }, { -0.6, 0.12 }, { 0, 0.3 }, { 0.6, 0.24 },
  },
}
