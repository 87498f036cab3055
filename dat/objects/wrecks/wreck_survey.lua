local wrecks = require("wrecks")

---@type WreckProfile
local PROFILE = {
  prize = "lab",
  hazards = { fragile = "lab", tumbling = "drive", survivors = "lab" },
  cargo = { electronics = 5 },
  rare = "surveyors_winch",
  owners = { "lamplighters", "guild" },
  logs = {
    tr_noop("We have found the error in the chart. We are on it."),
    tr_noop("Sample 212 has got out, and is being quite reasonable."),
    tr_noop("The depth here is remarkable. So is the rate at which it is changing."),
  },
}

return wrecks.varied(PROFILE, {
  name = "Survey ship wreck",
  kind = "wreck",
  mass = 420,
  radius = 70,
  armour = 3400,
  price = 1560,
  sprite = "gfx/objects/wreck_survey.svg",
  sections = {
    lab = {
      name = "Survey ship's lab", mass = 90, price = 780,
      shape = {
        { 0.47, 0.11 }, { 0.61, 0.3 }, { 0.8, 0.3 }, { 0.91, 0.2 }, { 0.99, 0.04 },
        { 0.99, -0.04 }, { 0.91, -0.2 }, { 0.8, -0.3 }, { 0.61, -0.3 }, { 0.47, -0.11 },
      },
    },
    boom = {
      name = "Survey ship's boom", mass = 110, price = 200,
      shape = {
        { 0.47, 0.11 }, { 0.47, -0.11 }, { 0.17, -0.29 }, { -0.06, -0.44 }, { -0.38, -0.43 },
        { -0.38, -0.12 }, { -0.52, -0.11 }, { -0.52, 0.11 }, { -0.13, 0.12 }, { 0.05, 0.12 },
      },
    },
    drive = {
      name = "Survey ship's drive", mass = 160, price = 340,
      shape = {
        { -0.52, 0.11 }, { -0.52, -0.11 }, { -0.64, -0.34 }, { -0.84, -0.34 },
        { -0.99, -0.11 }, { -0.99, 0.11 }, { -0.85, 0.34 }, { -0.63, 0.34 },
      },
    },
    dish = {
      name = "Survey ship's dish", mass = 60, price = 240,
      shape = {
        { 0.05, 0.12 }, { -0.13, 0.12 }, { -0.3, 0.3 }, { -0.36, 0.49 }, { -0.26, 0.7 },
        { -0.04, 0.78 }, { 0.18, 0.7 }, { 0.28, 0.49 }, { 0.22, 0.3 },
      },
    },
  },
  seams = {
    fore = { between = { "lab", "boom" }, strength = 260000, toughness = 500 },
    aft = { between = { "drive", "boom" }, strength = 260000, toughness = 600 },
    mast = { between = { "dish", "boom" }, strength = 260000, toughness = 300 },
  },
})
