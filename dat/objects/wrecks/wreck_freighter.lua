local wrecks = require("wrecks")

---@type WreckProfile
local PROFILE = {
  prize = "bridge",
  hazards = { sloshing = "aft_hold", ammunition = "fore_hold", survivors = "bridge" },
  cargo = { machinery = 20, grain = 120, alloys = 30 },
  owners = { "traders" },
  logs = {
    tr_noop("The manifest says agricultural parts. They have fins."),
    tr_noop("Day 90. Have read all the labels."),
    tr_noop("Cargo has shifted. So has the bridge."),
  },
}

return wrecks.varied(PROFILE, {
  name = "Freighter wreck",
  kind = "wreck",
  mass = 2400,
  radius = 150,
  armour = 16800,
  price = 3860,
  restores = "barge",
  sprite = "gfx/objects/wreck_freighter.svg",
  sections = {
    bridge = {
      name = "Freighter's bridge", mass = 240, price = 1540,
      shape = {
        { 0.7, -0.107 }, { 0.76, -0.193 }, { 0.807, -0.193 }, { 0.953, -0.087 }, { 0.997, -0.02 },
        { 0.997, 0.02 }, { 0.953, 0.087 }, { 0.807, 0.193 }, { 0.76, 0.193 }, { 0.7, 0.107 },
      },
    },
    fore_hold = {
      name = "Freighter's fore hold", mass = 800, price = 830,
      shape = {
        { 0.7, -0.107 }, { 0.633, -0.253 }, { 0.127, -0.253 }, { 0.053, -0.12 },
        { 0.053, 0.12 }, { 0.127, 0.253 }, { 0.633, 0.253 }, { 0.7, 0.107 },
      },
    },
    aft_hold = {
      name = "Freighter's aft hold", mass = 740, price = 660,
      shape = {
        { 0.053, -0.12 }, { -0.02, -0.253 }, { -0.527, -0.253 }, { -0.593, -0.12 },
        { -0.593, 0.12 }, { -0.527, 0.253 }, { -0.02, 0.253 }, { 0.053, 0.12 },
      },
    },
    drive = {
      name = "Freighter's drive", mass = 620, price = 830,
      shape = {
        { -0.593, -0.12 }, { -0.707, -0.213 }, { -0.84, -0.213 }, { -0.997, -0.187 },
        { -0.997, 0.187 }, { -0.84, 0.213 }, { -0.707, 0.213 }, { -0.593, 0.12 },
      },
    },
  },
  seams = {
    neck = { between = { "bridge", "fore_hold" }, strength = 450000, toughness = 650 },
    waist = { between = { "fore_hold", "aft_hold" }, strength = 450000, toughness = 1100 },
    aft = { between = { "aft_hold", "drive" }, strength = 450000, toughness = 1100 },
  },
})
