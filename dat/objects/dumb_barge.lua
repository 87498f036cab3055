return {
  name = "Lighter",
  kind = "wreck",
  mass = 70,
  radius = 34,
  armour = 900,
  price = 300,
  sprite = "gfx/objects/dumb_barge.svg",
  shape = {
    { 0.99, 0.2 }, { 0.86, 0.38 }, { -0.86, 0.38 }, { -0.99, 0.2 },
    { -0.99, -0.2 }, { -0.86, -0.38 }, { 0.86, -0.38 }, { 0.99, -0.2 },
  },
}
