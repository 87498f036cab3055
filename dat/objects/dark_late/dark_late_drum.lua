return {
  name = "Winch drum",
  kind = "wreck",
  mass = 220,
  radius = 36,
  armour = 8000,
  sprite = "gfx/objects/dark_late_drum.svg",
  shape = {
    { 0.74, 0.66 }, { 0.74, -0.66 }, { -0.74, -0.66 }, { -0.74, 0.66 },
  },
}
