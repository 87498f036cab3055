-- A clock-winder's tender, with a dial on her back.
return {
  name = "Quarter Past",
  kind = "wreck",
  mass = 450,
  radius = 55,
  armour = 4000,
  friction = 0.1,
  sprite = "gfx/objects/lost_quarter_past.svg",
  shape = {
    { 0.98, 0 }, { 0.74, 0.22 }, { 0.44, 0.28 }, { 0.26, 0.44 }, { -0.14, 0.44 },
    { -0.34, 0.28 }, { -0.88, 0.24 }, { -0.98, 0.12 }, { -0.98, -0.12 }, { -0.88, -0.24 },
    { -0.34, -0.28 }, { -0.14, -0.44 }, { 0.26, -0.44 }, { 0.44, -0.28 }, { 0.74, -0.22 },
  },
}
