local wrecks = require("wrecks")

---@type WreckProfile
local PROFILE = {
  prize = "vault",
  hazards = { runaway = "drive", fragile = "vault", venting = "hull" },
  cargo = { electronics = 3, medicine = 2 },
  owners = { "guild", "traders" },
  logs = {
    tr_noop("Eleven minutes ahead of schedule. Removing the governor to make it twelve."),
    tr_noop("The parcel in the vault is ticking, but it is addressed correctly."),
    tr_noop("Nobody was in. Left a card."),
  },
}

return wrecks.varied(PROFILE, {
  name = "Courier wreck",
  kind = "wreck",
  mass = 90,
  radius = 32,
  armour = 700,
  price = 670,
  restores = "petrel",
  sprite = "gfx/objects/wreck_courier.svg",
  sections = {
    vault = {
      name = "Courier's vault", mass = 20, price = 340,
      shape = {
        { -0.17, 0.17 }, { 0.21, 0.17 }, { 0.25, 0.27 }, { 0.25, 0.53 },
        { 0.17, 0.61 }, { -0.13, 0.61 }, { -0.21, 0.53 }, { -0.21, 0.27 },
      },
    },
    hull = {
      name = "Courier's hull", mass = 38, price = 150,
      shape = {
        { -0.32, 0.16 }, { -0.17, 0.17 }, { 0.21, 0.17 }, { 0.41, 0.26 }, { 0.54, 0.14 },
        { 0.99, 0 }, { 0.54, -0.14 }, { 0.42, -0.26 }, { -0.17, -0.35 }, { -0.32, -0.16 },
      },
    },
    drive = {
      name = "Courier's drive", mass = 32, price = 180,
      shape = {
        { -0.32, 0.16 }, { -0.32, -0.16 }, { -0.69, -0.54 }, { -0.79, -0.54 }, { -0.87, -0.2 },
        { -0.98, -0.11 }, { -0.93, 0.31 }, { -0.89, 0.57 }, { -0.67, 0.53 },
      },
    },
  },
  seams = {
    cradle = { between = { "vault", "hull" }, strength = 260000, toughness = 260 },
    aft = { between = { "drive", "hull" }, strength = 260000, toughness = 260 },
  },
})
