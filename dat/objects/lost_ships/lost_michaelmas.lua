-- A grain ship of fourteen silos.
return {
  name = "Michaelmas",
  kind = "wreck",
  mass = 14000,
  radius = 250,
  armour = 30000,
  friction = 0.1,
  sprite = "gfx/objects/lost_michaelmas.svg",
  shape = {
    { 0.99, 0 }, { 0.92, 0.14 }, { 0.74, 0.23 }, { -0.64, 0.23 }, { -0.72, 0.29 },
    { -0.92, 0.29 }, { -0.99, 0.18 }, { -0.99, -0.18 }, { -0.92, -0.29 }, { -0.72, -0.29 },
    { -0.64, -0.23 }, { 0.74, -0.23 }, { 0.92, -0.14 },
  },
}
