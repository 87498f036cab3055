return {
  name = "Proof weight",
  kind = "wreck",
  mass = 600,
  armour = 6000,
  radius = 45,
  sprite = "gfx/objects/firm_weight.svg",
  shape = {
    { 0.98, 0.36 }, { 0.62, 0.71 }, { -0.62, 0.71 }, { -0.98, 0.36 }, { -0.98, -0.36 }, { -0.62, -0.71 },
    { 0.62, -0.71 }, { 0.98, -0.36 },
  },
}
