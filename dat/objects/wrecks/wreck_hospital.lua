local wrecks = require("wrecks")

---@type WreckProfile
local PROFILE = {
  prize = "dispensary",
  hazards = { survivors = "wards", fragile = "dispensary", venting = "drive" },
  cargo = { medicine = 8 },
  owners = { "guild" },
  logs = {
    tr_noop("All patients are comfortable. The ship is critical."),
    tr_noop("Matron has forbidden the fire to spread."),
    tr_noop("Visiting hours are over, but somebody keeps knocking."),
  },
}

return wrecks.varied(PROFILE, {
  name = "Hospital ship wreck",
  kind = "wreck",
  mass = 700,
  radius = 85,
  armour = 4900,
  price = 1870,
  sprite = "gfx/objects/wreck_hospital.svg",
  sections = {
    dispensary = {
      name = "Hospital ship's dispensary", mass = 130, price = 770,
      shape = {
        { 0.482, -0.101 }, { 0.635, -0.219 }, { 0.8, -0.245 }, { 0.941, -0.165 }, { 1, -0.059 },
        { 1, 0.059 }, { 0.941, 0.165 }, { 0.8, 0.245 }, { 0.635, 0.219 }, { 0.482, 0.101 },
      },
    },
    wards = {
      name = "Hospital ship's wards", mass = 390, price = 660,
      shape = {
        { 0.482, -0.101 }, { 0.365, -0.435 }, { -0.012, -0.553 }, { -0.388, -0.447 }, { -0.494, -0.124 },
        { -0.494, 0.124 }, { -0.388, 0.447 }, { -0.012, 0.553 }, { 0.365, 0.435 }, { 0.482, 0.101 },
      },
    },
    drive = {
      name = "Hospital ship's drive", mass = 180, price = 440,
      shape = {
        { -0.494, -0.124 }, { -0.647, -0.259 }, { -0.847, -0.259 }, { -0.994, -0.235 },
        { -0.994, 0.235 }, { -0.847, 0.259 }, { -0.647, 0.259 }, { -0.494, 0.124 },
      },
    },
  },
  seams = {
    neck = { between = { "dispensary", "wards" }, strength = 260000, toughness = 500 },
    aft = { between = { "wards", "drive" }, strength = 260000, toughness = 600 },
  },
})
