return {
  name = "King post",
  kind = "wreck",
  mass = 4000,
  armour = 40000,
  radius = 110,
  sprite = "gfx/objects/firm_pile.svg",
  shape = {
    { 0.98, 0.27 }, { 0.78, 0.29 }, { -0.66, 0.22 }, { -0.99, 0 }, { -0.66, -0.22 }, { 0.78, -0.29 },
    { 0.98, -0.27 },
  },
}
