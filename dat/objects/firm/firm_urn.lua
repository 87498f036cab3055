return {
  name = "Tea urn",
  kind = "wreck",
  mass = 420,
  armour = 4200,
  radius = 55,
  sprite = "gfx/objects/firm_urn.svg",
  shape = {
    { 0.98, 0 }, { 0.65, 0.44 }, { 0.15, 0.64 }, { -0.58, 0.51 }, { -0.98, 0.38 }, { -0.98, -0.38 },
    { -0.58, -0.51 }, { 0.15, -0.64 }, { 0.65, -0.44 },
  },
}
