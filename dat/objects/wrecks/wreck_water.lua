local wrecks = require("wrecks")

---@type WreckProfile
local PROFILE = {
  prize = "pumps",
  hazards = { sloshing = "fore_tank", venting = "aft_tank" },
  cargo = { water = 90 },
  owners = { "traders", "compact" },
  logs = {
    tr_noop("Stopped engines. The cargo did not agree."),
    tr_noop("Half full, says the master. The mate says otherwise."),
    tr_noop("There is a duck in number two tank. It was not there at Haven."),
  },
}

return wrecks.varied(PROFILE, {
  name = "Water carrier wreck",
  kind = "wreck",
  mass = 1000,
  radius = 95,
  armour = 7000,
  price = 1770,
  sprite = "gfx/objects/wreck_water.svg",
  sections = {
    bow = {
      name = "Water carrier's bow", mass = 110, price = 280,
      shape = {
        { 0.721, -0.147 }, { 0.832, -0.174 }, { 0.926, -0.126 }, { 0.995, -0.042 },
        { 0.995, 0.042 }, { 0.926, 0.126 }, { 0.832, 0.174 }, { 0.721, 0.147 },
      },
    },
    fore_tank = {
      name = "Water carrier's fore tank", mass = 380, price = 440,
      shape = {
        { 0.721, -0.147 }, { 0.6, -0.295 }, { 0.4, -0.358 }, { 0.2, -0.295 }, { 0.079, -0.137 },
        { 0.079, 0.137 }, { 0.2, 0.295 }, { 0.4, 0.358 }, { 0.6, 0.295 }, { 0.721, 0.147 },
      },
    },
    aft_tank = {
      name = "Water carrier's aft tank", mass = 350, price = 330,
      shape = {
        { 0.079, -0.137 }, { -0.042, -0.295 }, { -0.242, -0.358 }, { -0.442, -0.295 }, { -0.579, -0.137 },
        { -0.579, 0.137 }, { -0.442, 0.295 }, { -0.242, 0.358 }, { -0.042, 0.295 }, { 0.079, 0.137 },
      },
    },
    pumps = {
      name = "Water carrier's pumps", mass = 160, price = 720,
      shape = {
        { -0.579, -0.137 }, { -0.674, -0.242 }, { -0.874, -0.242 }, { -0.937, -0.168 }, { -0.996, -0.068 },
        { -0.996, 0.068 }, { -0.937, 0.168 }, { -0.874, 0.242 }, { -0.674, 0.242 }, { -0.579, 0.137 },
      },
    },
  },
  seams = {
    fore = { between = { "bow", "fore_tank" }, strength = 260000, toughness = 500 },
    waist = { between = { "fore_tank", "aft_tank" }, strength = 260000, toughness = 800 },
    aft = { between = { "aft_tank", "pumps" }, strength = 260000, toughness = 550 },
  },
})
