-- A building society's travelling vault.
return {
  name = "Safe as Houses",
  kind = "wreck",
  mass = 1400,
  radius = 90,
  armour = 9000,
  friction = 0.1,
  sprite = "gfx/objects/lost_safe_as_houses.svg",
  shape = {
    { 0.98, 0.2 }, { 0.78, 0.46 }, { -0.78, 0.46 }, { -0.98, 0.24 }, { -0.98, -0.24 },
    { -0.78, -0.46 }, { 0.78, -0.46 }, { 0.98, -0.2 },
  },
}
