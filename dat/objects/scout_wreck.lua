return {
  name = "Scout wreck",
  kind = "wreck",
  mass = 80,
  radius = 28,
  armour = 900,
  price = 750,
  sprite = "gfx/objects/scout_wreck.svg",
  shape = {
    { 1.02, -0.02 }, { 0.02, 0.31 }, { -0.13, 0.75 }, { -0.59, 0.74 }, { -0.49, 0.26 }, { -0.95, 0.17 },
    { -0.81, -0.2 }, { -0.54, -0.25 }, { -0.56, -0.81 }, { -0.28, -0.68 }, { -0.1, -0.33 },
  },
}
