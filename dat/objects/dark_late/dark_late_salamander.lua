return {
  name = "The salamander",
  kind = "wreck",
  mass = 4200,
  radius = 105,
  armour = 90000,
  sprite = "gfx/objects/dark_late_salamander.svg",
  shape = {
    { 0.95, 0 }, { 0.74, -0.43 }, { 0.46, -0.8 }, { 0, -0.78 }, { -0.44, -0.76 }, { -0.81, -0.47 },
    { -0.84, 0 }, { -0.8, 0.46 }, { -0.4, 0.69 }, { 0, 0.9 }, { 0.42, 0.72 }, { 0.78, 0.45 },
  },
}
