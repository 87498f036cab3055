local wrecks = require("wrecks")

---@type WreckProfile
local PROFILE = {
  prize = "winch",
  hazards = { tumbling = "drive", runaway = "drive", survivors = "bow" },
  cargo = { scrap = 8, machinery = 3 },
  rare = "navy_hawser",
  owners = { "traders" },
  logs = {
    tr_noop("Braked smartly. Load still astern. Load less astern."),
    tr_noop("It is a good line and I do not see why it should part."),
    tr_noop("Told the apprentice to let go. Should have said of what."),
  },
}

return wrecks.varied(PROFILE, {
  name = "Tug wreck",
  kind = "wreck",
  mass = 170,
  radius = 36,
  armour = 1400,
  price = 890,
  restores = "dray",
  sprite = "gfx/objects/wreck_tug.svg",
  sections = {
    bow = {
      name = "Tug's bow", mass = 45, price = 160,
      shape = {
        { 0.38, 0.26 }, { 0.46, 0.41 }, { 0.75, 0.42 }, { 0.98, 0.28 }, { 0.98, -0.08 },
        { 0.94, -0.29 }, { 0.75, -0.42 }, { 0.46, -0.41 }, { 0.38, -0.26 },
      },
    },
    drive = {
      name = "Tug's drive", mass = 87, price = 280,
      shape = {
        { 0.38, 0.26 }, { 0.38, -0.26 }, { 0.33, -0.54 }, { 0.22, -0.62 }, { -0.35, -0.62 },
        { -0.42, -0.22 }, { -0.42, 0.22 }, { -0.41, 0.59 }, { 0.24, 0.61 }, { 0.33, 0.53 },
      },
    },
    winch = {
      name = "Tug's winch", mass = 38, price = 450,
      shape = {
        { -0.42, 0.22 }, { -0.42, -0.22 }, { -0.52, -0.31 }, { -0.76, -0.3 },
        { -0.98, -0.08 }, { -0.98, 0.08 }, { -0.76, 0.3 }, { -0.52, 0.31 },
      },
    },
  },
  seams = {
    fore = { between = { "bow", "drive" }, strength = 260000, toughness = 380 },
    aft = { between = { "winch", "drive" }, strength = 260000, toughness = 340 },
  },
})
