local wrecks = require("wrecks")

---@type WreckProfile
local PROFILE = {
  prize = "switchroom",
  hazards = { reactor = "reactor", tumbling = "spine" },
  cargo = { machinery = 8, electronics = 5 },
  owners = { "compact" },
  logs = {
    tr_noop("The needle is in the red, so we have repainted the dial."),
    tr_noop("Nobody is to touch the reactor. It is sulking."),
    tr_noop("Lovely and warm in here today."),
  },
}

return wrecks.varied(PROFILE, {
  name = "Power barge wreck",
  kind = "wreck",
  mass = 1200,
  radius = 90,
  armour = 8400,
  price = 2640,
  sprite = "gfx/objects/wreck_power.svg",
  sections = {
    switchroom = {
      name = "Power barge's switchroom", mass = 190, price = 1070,
      shape = {
        { 0.556, -0.106 }, { 0.656, -0.333 }, { 0.856, -0.333 }, { 0.983, -0.156 },
        { 0.983, 0.156 }, { 0.856, 0.333 }, { 0.656, 0.333 }, { 0.556, 0.106 },
      },
    },
    spine = {
      name = "Power barge's spine", mass = 360, price = 580,
      shape = {
        { 0.556, -0.106 }, { 0.444, -0.328 }, { -0.211, -0.5 }, { -0.311, -0.122 },
        { -0.311, 0.122 }, { -0.211, 0.5 }, { 0.444, 0.328 }, { 0.556, 0.106 },
      },
    },
    reactor = {
      name = "Power barge's reactor", mass = 650, price = 990,
      shape = {
        { -0.311, -0.122 }, { -0.467, -0.322 }, { -0.756, -0.344 }, { -0.956, -0.211 }, { -0.996, 0 },
        { -0.956, 0.211 }, { -0.756, 0.344 }, { -0.467, 0.322 }, { -0.311, 0.122 },
      },
    },
  },
  seams = {
    fore = { between = { "switchroom", "spine" }, strength = 260000, toughness = 600 },
    aft = { between = { "spine", "reactor" }, strength = 260000, toughness = 850 },
  },
})
