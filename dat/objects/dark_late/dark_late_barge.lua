return {
  name = "Nell's barge",
  kind = "wreck",
  mass = 4000,
  radius = 85,
  armour = 6000,
  sprite = "gfx/objects/dark_late_barge.svg",
  shape = {
    { 0.97, -0.13 }, { 0.84, -0.35 }, { 0.6, -0.44 }, { -0.72, -0.44 }, { -0.94, -0.31 }, { -0.94, 0.31 },
    { -0.72, 0.44 }, { 0.6, 0.44 }, { 0.84, 0.35 }, { 0.97, 0.13 },
  },
}
