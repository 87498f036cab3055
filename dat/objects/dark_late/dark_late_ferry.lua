return {
  name = "School ferry",
  kind = "wreck",
  mass = 260,
  radius = 48,
  armour = 6000,
  sprite = "gfx/objects/dark_late_ferry.svg",
  shape = {
    { 0.97, -0.1 }, { 0.84, -0.27 }, { 0.6, -0.34 }, { -0.72, -0.34 }, { -0.94, -0.24 }, { -0.94, 0.24 },
    { -0.72, 0.34 }, { 0.6, 0.34 }, { 0.84, 0.27 }, { 0.97, 0.1 },
  },
}
