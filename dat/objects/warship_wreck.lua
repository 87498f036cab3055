return {
  name = "Warship wreck",
  kind = "wreck",
  mass = 2600,
  radius = 92,
  armour = 16000,
  price = 8000,
  sprite = "gfx/objects/warship_wreck.svg",
  sections = {
    bow = {
      name = "Warship's bow", mass = 900, price = 3400,
      shape = {
        { 0, -0.24 }, { 0.34, -0.4 }, { 0.86, -0.19 }, { 0.95, -0.02 },
        { 0.43, 0.37 }, { 0.2, 0.4 }, { 0, 0.3 },
      },
    },
    stern = {
      name = "Warship's stern", mass = 1700, price = 4600,
      shape = {
        { 0, 0.3 }, { -0.4, 0.52 }, { -0.67, 0.52 }, { -0.93, 0.3 },
        { -0.95, -0.14 }, { -0.67, -0.51 }, { -0.42, -0.48 }, { 0, -0.24 },
      },
    },
  },
  seams = { keel = { between = { "bow", "stern" }, strength = 450000, toughness = 1800 } },
}
