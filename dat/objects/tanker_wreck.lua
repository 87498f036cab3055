return {
  name = "Tanker wreck",
  kind = "wreck",
  mass = 900,
  radius = 70,
  armour = 6000,
  price = 3800,
  sprite = "gfx/objects/tanker_wreck.svg",
  sections = {
    bow = {
      name = "Tanker's bow", mass = 110, price = 900,
      shape = { { 0.61, -0.31 }, { 0.82, -0.28 }, { 0.97, 0 }, { 0.82, 0.28 }, { 0.61, 0.31 } },
    },
    tanks = {
      mass = 600, price = 1700,
      shape = {
        { 0.61, -0.31 }, { 0.61, 0.31 }, { 0.46, 0.45 }, { -0.46, 0.45 }, { -0.61, 0.33 }, { -0.61, -0.31 },
        { -0.46, -0.45 }, { 0.02, -0.53 }, { 0.46, -0.45 },
      },
    },
    stern = {
      name = "Tanker's engine room", mass = 190, price = 1200,
      shape = { { -0.61, -0.31 }, { -0.61, 0.33 }, { -0.93, 0.27 }, { -0.96, -0.08 }, { -0.78, -0.3 } },
    },
  },
  -- Each seam is stronger than a steady pull from any stock tug, so only a snatch or a blow tears it.
  seams = {
    fore = { between = { "bow", "tanks" }, strength = 260000, toughness = 500 },
    aft = { between = { "stern", "tanks" }, strength = 260000, toughness = 700 },
  },
}
