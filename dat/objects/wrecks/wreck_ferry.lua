local wrecks = require("wrecks")

---@type WreckProfile
local PROFILE = {
  prize = "bridge",
  hazards = { survivors = "cabins", venting = "stern", tumbling = "stern" },
  cargo = { textiles = 8, grain = 10 },
  owners = { "guild", "traders" },
  logs = {
    tr_noop("We apologise for the delay, which is due to the loss of the stern."),
    tr_noop("The buffet is now closed, and open to space."),
    tr_noop("Passengers for Haven should have changed at Verge. So should we."),
  },
}

return wrecks.varied(PROFILE, {
  name = "Ferry wreck",
  kind = "wreck",
  mass = 240,
  radius = 48,
  armour = 1900,
  price = 1040,
  restores = "mule",
  sprite = "gfx/objects/wreck_ferry.svg",
  sections = {
    bridge = {
      name = "Ferry's bridge", mass = 50, price = 520,
      shape = {
        { 0.54, 0.21 }, { 0.57, 0.45 }, { 0.68, 0.45 }, { 0.77, 0.27 }, { 0.98, 0.1 },
        { 0.98, -0.1 }, { 0.77, -0.27 }, { 0.68, -0.45 }, { 0.57, -0.45 }, { 0.54, -0.21 },
      },
    },
    cabins = {
      name = "Ferry's cabins", mass = 125, price = 300,
      shape = {
        { 0.54, 0.21 }, { 0.54, -0.21 }, { 0.46, -0.31 }, { 0.32, -0.37 }, { -0.45, -0.38 },
        { -0.52, -0.23 }, { -0.52, 0.23 }, { -0.45, 0.38 }, { 0.35, 0.39 }, { 0.46, 0.31 },
      },
    },
    stern = {
      name = "Ferry's stern", mass = 65, price = 220,
      shape = {
        { -0.52, 0.23 }, { -0.52, -0.23 }, { -0.58, -0.31 }, { -0.79, -0.31 }, { -0.93, -0.28 },
        { -0.99, -0.06 }, { -0.98, 0.25 }, { -0.79, 0.31 }, { -0.58, 0.31 },
      },
    },
  },
  seams = {
    fore = { between = { "bridge", "cabins" }, strength = 260000, toughness = 400 },
    aft = { between = { "stern", "cabins" }, strength = 260000, toughness = 450 },
  },
})
