return {
  name = "Houseboat",
  kind = "wreck",
  mass = 320,
  radius = 50,
  armour = 6000,
  sprite = "gfx/objects/dark_late_houseboat.svg",
  shape = {
    { 0.97, -0.12 }, { 0.84, -0.32 }, { 0.6, -0.4 }, { -0.72, -0.4 }, { -0.94, -0.28 }, { -0.94, 0.28 },
    { -0.72, 0.4 }, { 0.6, 0.4 }, { 0.84, 0.32 }, { 0.97, 0.12 },
  },
}
