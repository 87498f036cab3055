local wrecks = require("wrecks")

---@type WreckProfile
local PROFILE = {
  prize = "saloon",
  hazards = { fragile = "saloon", survivors = "saloon", tumbling = "stern" },
  cargo = { spirits = 3, textiles = 3 },
  rare = "liners_gyro",
  owners = { "traders" },
  logs = {
    tr_noop("The owner has taken the helm. The owner has had lunch."),
    tr_noop("Out of ice. Turning back."),
    tr_noop("We are winning the regatta by such a margin that I doubt the chart."),
  },
}

return wrecks.varied(PROFILE, {
  name = "Yacht wreck",
  kind = "wreck",
  mass = 60,
  radius = 26,
  armour = 500,
  price = 680,
  restores = "swift",
  sprite = "gfx/objects/wreck_yacht.svg",
  sections = {
    saloon = {
      name = "Yacht's saloon", mass = 14, price = 340,
      shape = {
        { 0.4, 0.18 }, { 0.62, 0.22 }, { 0.82, 0.13 }, { 0.99, 0 },
        { 0.82, -0.13 }, { 0.62, -0.22 }, { 0.4, -0.18 },
      },
    },
    hull = {
      name = "Yacht's hull", mass = 28, price = 200,
      shape = {
        { 0.4, 0.18 }, { 0.4, -0.18 }, { 0.06, -0.44 }, { -0.28, -0.43 }, { -0.44, -0.17 },
        { -0.44, 0.17 }, { -0.47, 0.39 }, { -0.37, 0.52 }, { -0.19, 0.56 }, { 0.1, 0.41 },
      },
    },
    stern = {
      name = "Yacht's stern", mass = 18, price = 140,
      shape = {
        { -0.44, 0.17 }, { -0.44, -0.17 }, { -0.66, -0.25 }, { -0.93, -0.3 },
        { -0.9, 0 }, { -0.98, 0.32 }, { -0.66, 0.25 },
      },
    },
  },
  seams = {
    fore = { between = { "saloon", "hull" }, strength = 260000, toughness = 200 },
    aft = { between = { "stern", "hull" }, strength = 260000, toughness = 220 },
  },
})
