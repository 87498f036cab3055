return {
  name = "The big hammer",
  kind = "wreck",
  mass = 500,
  armour = 5000,
  radius = 50,
  sprite = "gfx/objects/firm_hammer.svg",
  shape = {
    { 0.98, 0.14 }, { -0.04, 0.2 }, { -0.08, 0.74 }, { -0.84, 0.74 }, { -0.92, 0.56 }, { -0.92, -0.56 },
    { -0.84, -0.74 }, { -0.08, -0.74 }, { -0.04, -0.2 }, { 0.98, -0.14 },
  },
}
