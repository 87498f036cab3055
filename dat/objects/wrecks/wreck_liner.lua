local wrecks = require("wrecks")

---@type WreckProfile
local PROFILE = {
  prize = "ballroom",
  hazards = { fragile = "ballroom", survivors = "steerage", reactor = "drive" },
  cargo = { spirits = 20, textiles = 30 },
  rare = "liners_gyro",
  owners = { "traders", "guild" },
  logs = {
    tr_noop("The band has been asked to play something longer."),
    tr_noop("First class will be abandoned first."),
    tr_noop("The captain regrets that he cannot join you at dinner, or afterwards."),
  },
}

return wrecks.varied(PROFILE, {
  name = "Liner wreck",
  kind = "wreck",
  mass = 5200,
  radius = 210,
  armour = 36400,
  price = 7150,
  restores = "halcyon",
  sprite = "gfx/objects/wreck_liner.svg",
  sections = {
    ballroom = {
      name = "Liner's ballroom", mass = 380, price = 2860,
      shape = {
        { 0.681, -0.1 }, { 0.771, -0.136 }, { 0.857, -0.131 }, { 0.938, -0.074 }, { 0.998, -0.007 },
        { 0.998, 0.007 }, { 0.938, 0.074 }, { 0.857, 0.131 }, { 0.771, 0.136 }, { 0.681, 0.1 },
      },
    },
    cabins = {
      name = "Liner's cabins", mass = 1900, price = 1820,
      shape = {
        { 0.681, -0.1 }, { 0.5, -0.181 }, { 0.286, -0.214 }, { 0.057, -0.219 }, { 0, -0.171 },
        { 0, 0.171 }, { 0.057, 0.219 }, { 0.286, 0.214 }, { 0.5, 0.181 }, { 0.681, 0.1 },
      },
    },
    steerage = {
      name = "Liner's steerage", mass = 1620, price = 1040,
      shape = {
        { 0, -0.171 }, { -0.057, -0.214 }, { -0.286, -0.21 }, { -0.495, -0.186 }, { -0.555, -0.138 },
        { -0.555, 0.138 }, { -0.495, 0.186 }, { -0.286, 0.21 }, { -0.057, 0.214 }, { 0, 0.171 },
      },
    },
    drive = {
      name = "Liner's drive", mass = 1300, price = 1430,
      shape = {
        { -0.555, -0.138 }, { -0.838, -0.276 }, { -0.952, -0.286 }, { -0.905, -0.148 }, { -0.998, -0.057 },
        { -0.998, 0.057 }, { -0.905, 0.148 }, { -0.952, 0.286 }, { -0.838, 0.276 }, { -0.555, 0.138 },
      },
    },
  },
  seams = {
    neck = { between = { "ballroom", "cabins" }, strength = 900000, toughness = 700 },
    waist = { between = { "cabins", "steerage" }, strength = 900000, toughness = 1500 },
    aft = { between = { "steerage", "drive" }, strength = 900000, toughness = 1400 },
  },
})
