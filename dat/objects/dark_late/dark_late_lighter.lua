return {
  name = "Mail lighter",
  kind = "wreck",
  mass = 380,
  radius = 50,
  armour = 6000,
  sprite = "gfx/objects/dark_late_lighter.svg",
  shape = {
    { 0.97, -0.13 }, { 0.84, -0.34 }, { 0.6, -0.42 }, { -0.72, -0.42 }, { -0.94, -0.29 }, { -0.94, 0.29 },
    { -0.72, 0.42 }, { 0.6, 0.42 }, { 0.84, 0.34 }, { 0.97, 0.13 },
  },
}
