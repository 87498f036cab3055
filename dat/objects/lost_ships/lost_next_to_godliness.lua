-- A steam wash-house, with a laundry to port, baths to starboard and a boiler astern.
return {
  name = "Next to Godliness",
  kind = "wreck",
  radius = 95,
  armour = 4000,
  friction = 0.1,
  sprite = "gfx/objects/lost_next_to_godliness.svg",
  sections = {
    hull = {
      mass = 520,
      shape = {
        { 0.99, 0 }, { 0.86, 0.2 }, { 0.6, 0.28 }, { 0.3, 0.28 }, { -0.36, 0.28 },
        { -0.5, 0.28 }, { -0.5, -0.28 }, { -0.36, -0.28 }, { 0.3, -0.28 }, { 0.6, -0.28 },
        { 0.86, -0.2 },
      },
    },
    laundry = {
      name = "Laundry", mass = 260,
      shape = {
        { 0.3, 0.28 }, { 0.26, 0.88 }, { 0.1, 0.96 }, { -0.22, 0.96 }, { -0.36, 0.84 },
        { -0.36, 0.28 },
      },
    },
    baths = {
      name = "Baths", mass = 260,
      shape = {
        { 0.3, -0.28 }, { 0.26, -0.88 }, { 0.1, -0.96 }, { -0.22, -0.96 }, { -0.36, -0.84 },
        { -0.36, -0.28 },
      },
    },
    boiler = {
      name = "Boiler", mass = 300,
      shape = {
        { -0.5, 0.28 }, { -0.62, 0.38 }, { -0.9, 0.38 }, { -0.99, 0.22 }, { -0.99, -0.22 },
        { -0.9, -0.38 }, { -0.62, -0.38 }, { -0.5, -0.28 },
      },
    },
  },
  seams = {
    laundry = { between = { "hull", "laundry" }, toughness = 150 },
    baths = { between = { "hull", "baths" }, toughness = 150 },
    boiler = { between = { "hull", "boiler" }, toughness = 150 },
  },
}
