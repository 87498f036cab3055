local wrecks = require("wrecks")

---@type WreckProfile
local PROFILE = {
  prize = "director",
  hazards = { ammunition = "magazine", reactor = "reactor" },
  cargo = { alloys = 50, electronics = 12 },
  rare = "navy_hawser",
  owners = { "guild" },
  logs = {
    tr_noop("Sealed orders opened. They are to await sealed orders."),
    tr_noop("We have the enemy exactly where he wants us."),
    tr_noop("Fired the salute with the wrong ammunition."),
  },
}

return wrecks.varied(PROFILE, {
  name = "Cruiser wreck",
  kind = "wreck",
  mass = 7500,
  radius = 240,
  armour = 52500,
  price = 9910,
  sprite = "gfx/objects/wreck_cruiser.svg",
  sections = {
    director = {
      name = "Cruiser's fire director", mass = 420, price = 3960,
      shape = {
        { 0.754, -0.071 }, { 0.8, -0.125 }, { 0.85, -0.125 }, { 0.883, -0.079 }, { 0.998, -0.008 },
        { 0.998, 0.008 }, { 0.883, 0.079 }, { 0.85, 0.125 }, { 0.8, 0.125 }, { 0.754, 0.071 },
      },
    },
    battery = {
      name = "Cruiser's battery", mass = 2200, price = 1870,
      shape = {
        { 0.754, -0.071 }, { 0.717, -0.092 }, { 0.417, -0.15 }, { 0.15, -0.175 }, { 0.104, -0.142 },
        { 0.104, 0.142 }, { 0.15, 0.175 }, { 0.417, 0.15 }, { 0.717, 0.092 }, { 0.754, 0.071 },
      },
    },
    magazine = {
      name = "Cruiser's magazine", mass = 1380, price = 940,
      shape = {
        { 0.104, -0.142 }, { 0.058, -0.179 }, { -0.242, -0.196 }, { -0.287, -0.158 },
        { -0.287, 0.158 }, { -0.242, 0.196 }, { 0.058, 0.179 }, { 0.104, 0.142 },
      },
    },
    reactor = {
      name = "Cruiser's reactor", mass = 1900, price = 1760,
      shape = {
        { -0.287, -0.158 }, { -0.408, -0.275 }, { -0.558, -0.275 }, { -0.625, -0.15 },
        { -0.625, 0.15 }, { -0.558, 0.275 }, { -0.408, 0.275 }, { -0.287, 0.158 },
      },
    },
    drive = {
      name = "Cruiser's drive", mass = 1600, price = 1380,
      shape = {
        { -0.625, -0.15 }, { -0.75, -0.229 }, { -0.867, -0.229 }, { -0.975, -0.2 }, { -0.996, -0.1 },
        { -0.996, 0.1 }, { -0.975, 0.2 }, { -0.867, 0.229 }, { -0.75, 0.229 }, { -0.625, 0.15 },
      },
    },
  },
  seams = {
    neck = { between = { "director", "battery" }, strength = 900000, toughness = 700 },
    fore = { between = { "battery", "magazine" }, strength = 900000, toughness = 1600 },
    waist = { between = { "magazine", "reactor" }, strength = 900000, toughness = 1600 },
    aft = { between = { "reactor", "drive" }, strength = 900000, toughness = 1700 },
  },
})
