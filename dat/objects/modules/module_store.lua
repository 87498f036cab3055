return {
  name = "Store shed",
  kind = "wreck",
  mass = 160,
  radius = 50,
  armour = 1500,
  price = 0,
  sprite = "gfx/objects/module_store.svg",
  shape = {
    { 0.99, -0.52 }, { 0.88, -0.64 }, { -0.72, -0.64 }, { -0.84, -0.52 }, { -0.99, -0.22 },
    { -0.99, 0.22 }, { -0.84, 0.52 }, { -0.72, 0.64 }, { 0.88, 0.64 }, { 0.99, 0.52 },
  },
}
