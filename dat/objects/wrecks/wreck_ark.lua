local wrecks = require("wrecks")

---@type WreckProfile
local PROFILE = {
  prize = "seed_vault",
  hazards = { survivors = "dormitory", sloshing = "tanks", reactor = "drive", fragile = "gardens" },
  cargo = { grain = 200, water = 150 },
  rare = "surveyors_winch",
  owners = { "lamplighters" },
  logs = {
    tr_noop("Ninth generation. The children do not believe in outside."),
    tr_noop("The committee has voted that we have arrived."),
    tr_noop("Somebody has been eating the future of agriculture."),
  },
}

return wrecks.varied(PROFILE, {
  name = "Colony ark wreck",
  kind = "wreck",
  mass = 12000,
  radius = 300,
  armour = 84000,
  price = 14300,
  sprite = "gfx/objects/wreck_ark.svg",
  sections = {
    seed_vault = {
      name = "Ark's seed vault", mass = 450, price = 5720,
      shape = {
        { 0.827, -0.057 }, { 0.873, -0.087 }, { 0.947, -0.087 }, { 0.998, -0.023 },
        { 0.998, 0.023 }, { 0.947, 0.087 }, { 0.873, 0.087 }, { 0.827, 0.057 },
      },
    },
    gardens = {
      name = "Ark's gardens", mass = 3150, price = 2530,
      shape = {
        { 0.827, -0.057 }, { 0.667, -0.147 }, { 0.427, -0.213 }, { 0.187, -0.213 }, { 0.113, -0.08 },
        { 0.113, 0.08 }, { 0.187, 0.213 }, { 0.427, 0.213 }, { 0.667, 0.147 }, { 0.827, 0.057 },
      },
    },
    dormitory = {
      name = "Ark's dormitory", mass = 3800, price = 2420,
      shape = {
        { 0.113, -0.08 }, { 0.073, -0.25 }, { -0.117, -0.28 }, { -0.307, -0.25 }, { -0.347, -0.08 },
        { -0.347, 0.08 }, { -0.307, 0.25 }, { -0.117, 0.28 }, { 0.073, 0.25 }, { 0.113, 0.08 },
      },
    },
    tanks = {
      name = "Ark's tanks", mass = 2200, price = 1430,
      shape = {
        { -0.347, -0.08 }, { -0.403, -0.223 }, { -0.65, -0.223 }, { -0.7, -0.08 },
        { -0.7, 0.08 }, { -0.65, 0.223 }, { -0.403, 0.223 }, { -0.347, 0.08 },
      },
    },
    drive = {
      name = "Ark's drive", mass = 2400, price = 2200,
      shape = {
        { -0.7, -0.08 }, { -0.787, -0.203 }, { -0.933, -0.2 }, { -0.937, -0.117 }, { -0.997, -0.113 },
        { -0.997, 0.113 }, { -0.937, 0.117 }, { -0.933, 0.2 }, { -0.787, 0.203 }, { -0.7, 0.08 },
      },
    },
  },
  seams = {
    neck = { between = { "seed_vault", "gardens" }, strength = 900000, toughness = 700 },
    fore = { between = { "gardens", "dormitory" }, strength = 900000, toughness = 1800 },
    waist = { between = { "dormitory", "tanks" }, strength = 900000, toughness = 1800 },
    aft = { between = { "tanks", "drive" }, strength = 900000, toughness = 1800 },
  },
})
