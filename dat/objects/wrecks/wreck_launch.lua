local wrecks = require("wrecks")

---@type WreckProfile
local PROFILE = {
  prize = "cabin",
  hazards = { survivors = "cabin", tumbling = "stern", runaway = "stern" },
  cargo = { spirits = 1, medicine = 1 },
  owners = { "guild" },
  logs = {
    tr_noop("Put the pilot aboard the liner. Liner has left. Pilot had the key."),
    tr_noop("Nothing to report. Large rock ahead, also not reporting."),
    tr_noop("The mate says that he can hear the sea."),
  },
}

return wrecks.varied(PROFILE, {
  name = "Pilot launch wreck",
  kind = "wreck",
  mass = 25,
  radius = 15,
  armour = 300,
  price = 330,
  restores = "coracle",
  sprite = "gfx/objects/wreck_launch.svg",
  sections = {
    cabin = {
      name = "Launch's cabin", mass = 6, price = 170,
      shape = {
        { 0.22, 0.32 }, { 0.54, 0.43 }, { 0.84, 0.3 }, { 0.98, 0.06 },
        { 0.96, -0.14 }, { 0.82, -0.32 }, { 0.54, -0.43 }, { 0.22, -0.32 },
      },
    },
    stern = {
      name = "Launch's stern", mass = 19, price = 160,
      shape = {
        { 0.22, 0.32 }, { 0.22, -0.32 }, { 0.02, -0.46 }, { -0.66, -0.48 }, { -0.97, -0.18 },
        { -0.97, 0.18 }, { -0.72, 0.27 }, { -0.82, 0.59 }, { -0.44, 0.48 }, { 0.02, 0.46 },
      },
    },
  },
  seams = {
    neck = { between = { "cabin", "stern" }, strength = 260000, toughness = 150 },
  },
})
