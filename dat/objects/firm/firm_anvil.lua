return {
  name = "The Hobbs' anvil",
  kind = "wreck",
  mass = 900,
  armour = 9000,
  radius = 60,
  sprite = "gfx/objects/firm_anvil.svg",
  shape = {
    { 0.98, 0 }, { 0.33, 0.3 }, { 0.22, 0.53 }, { -0.77, 0.53 }, { -0.98, 0.32 }, { -0.98, -0.32 },
    { -0.77, -0.53 }, { 0.22, -0.53 }, { 0.33, -0.3 },
  },
}
