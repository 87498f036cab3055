local wrecks = require("wrecks")

---@type WreckProfile
local PROFILE = {
  prize = "cutter",
  hazards = { tumbling = "cutter", runaway = "drive", venting = "hopper" },
  cargo = { ore = 70 },
  rare = "surveyors_winch",
  owners = { "compact" },
  logs = {
    tr_noop("The cutter has stopped and the ship is now going round instead."),
    tr_noop("Struck something hard. Trying it again, faster."),
    tr_noop("The foreman says that the bottom is in sight. There is no bottom."),
  },
}

return wrecks.varied(PROFILE, {
  name = "Dredger wreck",
  kind = "wreck",
  mass = 1400,
  radius = 105,
  armour = 9800,
  price = 2530,
  sprite = "gfx/objects/wreck_dredger.svg",
  sections = {
    cutter = {
      name = "Dredger's cutter", mass = 260, price = 1020,
      shape = {
        { 0.371, -0.152 }, { 0.705, -0.39 }, { 0.876, -0.39 }, { 0.986, -0.257 }, { 0.971, -0.095 },
        { 0.971, 0.095 }, { 0.986, 0.257 }, { 0.876, 0.39 }, { 0.705, 0.39 }, { 0.371, 0.152 },
      },
    },
    hopper = {
      name = "Dredger's hopper", mass = 780, price = 880,
      shape = {
        { 0.371, -0.152 }, { 0.21, -0.333 }, { -0.457, -0.333 }, { -0.557, -0.171 },
        { -0.557, 0.171 }, { -0.457, 0.333 }, { 0.21, 0.333 }, { 0.371, 0.152 },
      },
    },
    drive = {
      name = "Dredger's drive", mass = 360, price = 630,
      shape = {
        { -0.557, -0.171 }, { -0.667, -0.248 }, { -0.838, -0.248 }, { -0.995, -0.21 },
        { -0.995, 0.21 }, { -0.838, 0.248 }, { -0.667, 0.248 }, { -0.557, 0.171 },
      },
    },
  },
  seams = {
    boom = { between = { "cutter", "hopper" }, strength = 260000, toughness = 650 },
    aft = { between = { "hopper", "drive" }, strength = 260000, toughness = 900 },
  },
})
