local wrecks = require("wrecks")

---@type WreckProfile
local PROFILE = {
  prize = "turret",
  hazards = { ammunition = "magazine", runaway = "stern" },
  cargo = { alloys = 6 },
  rare = "navy_hawser",
  owners = { "guild", "compact" },
  logs = {
    tr_noop("Engaged an unlit vessel. It has proved to be a moon."),
    tr_noop("Inspection tomorrow. Have had the shells polished, with a wire wheel."),
    tr_noop("No surrender. Also no fuel, air or enemy."),
  },
}

return wrecks.varied(PROFILE, {
  name = "Gunboat wreck",
  kind = "wreck",
  mass = 380,
  radius = 52,
  armour = 3000,
  price = 1500,
  restores = "harrier",
  sprite = "gfx/objects/wreck_gunboat.svg",
  sections = {
    turret = {
      name = "Gunboat's turret", mass = 90, price = 750,
      shape = {
        { 0.24, 0.21 }, { 0.34, 0.29 }, { 0.54, 0.29 }, { 0.72, 0.13 }, { 0.99, 0.11 },
        { 0.99, -0.11 }, { 0.72, -0.13 }, { 0.54, -0.29 }, { 0.34, -0.29 }, { 0.24, -0.21 },
      },
    },
    magazine = {
      name = "Gunboat's magazine", mass = 150, price = 410,
      shape = {
        { 0.24, 0.21 }, { 0.24, -0.21 }, { 0.16, -0.38 }, { -0.29, -0.38 },
        { -0.36, -0.22 }, { -0.36, 0.22 }, { -0.29, 0.38 }, { 0.16, 0.38 },
      },
    },
    stern = {
      name = "Gunboat's stern", mass = 140, price = 340,
      shape = {
        { -0.36, 0.22 }, { -0.36, -0.22 }, { -0.55, -0.46 }, { -0.76, -0.48 }, { -0.99, -0.23 },
        { -0.99, 0.23 }, { -0.85, 0.49 }, { -0.55, 0.47 }, { -0.44, 0.42 },
      },
    },
  },
  seams = {
    ring = { between = { "turret", "magazine" }, strength = 260000, toughness = 600 },
    aft = { between = { "stern", "magazine" }, strength = 260000, toughness = 700 },
  },
})
