-- A brewer's tanker with three vats, or a good copy of one.
return {
  name = "Shape in the fog",
  kind = "wreck",
  mass = 480,
  radius = 60,
  armour = 4000,
  friction = 0.1,
  sprite = "gfx/objects/lost_yours_truly.svg",
  shape = {
    { 0.98, 0 }, { 0.84, 0.24 }, { 0.6, 0.36 }, { -0.72, 0.36 }, { -0.98, 0.2 },
    { -0.98, -0.2 }, { -0.72, -0.36 }, { 0.6, -0.36 }, { 0.84, -0.24 },
  },
}
