return {
  name = "Vault door",
  kind = "wreck",
  mass = 700,
  radius = 95,
  armour = 90000,
  sprite = "gfx/objects/dark_late_door.svg",
  shape = {
    { 0.89, -0.37 }, { 0.37, -0.89 }, { -0.37, -0.89 }, { -0.89, -0.37 }, { -0.89, 0.37 }, { -0.37, 0.89 },
    { 0.37, 0.89 }, { 0.89, 0.37 },
  },
}
