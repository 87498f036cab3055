return {
  name = "Dry dock",
  kind = "wreck",
  mass = 1500,
  radius = 100,
  armour = 10500,
  price = 0,
  sprite = "gfx/objects/module_dock.svg",
  shape = {
    { 0.995, -0.47 }, { 0.93, -0.54 }, { -0.76, -0.54 }, { -0.88, -0.42 }, { -0.995, -0.11 },
    { -0.995, 0.11 }, { -0.88, 0.42 }, { -0.76, 0.54 }, { 0.93, 0.54 }, { 0.995, 0.47 },
  },
}
