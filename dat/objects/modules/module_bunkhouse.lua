return {
  name = "Bunkhouse",
  kind = "wreck",
  mass = 200,
  radius = 50,
  armour = 1500,
  price = 0,
  sprite = "gfx/objects/module_bunkhouse.svg",
  shape = {
    { 0.99, -0.14 }, { 0.38, -0.7 }, { -0.68, -0.7 }, { -0.78, -0.58 }, { -0.99, -0.22 },
    { -0.99, 0.22 }, { -0.78, 0.58 }, { -0.68, 0.7 }, { 0.38, 0.7 }, { 0.99, 0.14 },
  },
}
