-- This is a stamped block of old ice, with a handle.
return {
  name = "Block of ice",
  kind = "wreck",
  mass = 110,
  armour = 5000,
  radius = 32,
  sprite = "gfx/objects/side_ice.svg",
  shape = {
    { 0.96, 0.4 }, { 0.96, -0.4 }, { 0.4, -0.96 }, { -0.4, -0.96 }, { -0.96, -0.4 },
    { -0.96, 0.4 }, { -0.4, 0.96 }, { 0.4, 0.96 },
  },
}
