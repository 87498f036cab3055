local wrecks = require("wrecks")

---@type WreckProfile
local PROFILE = {
  prize = "drive",
  hazards = { sloshing = "hold", venting = "hold", tumbling = "drive" },
  cargo = { water = 40 },
  owners = { "traders" },
  logs = {
    tr_noop("Biggest berg that I ever saw. We have it by the tail."),
    tr_noop("The catch has melted, and wants to go the other way."),
    tr_noop("Cook says that it is bad luck to whistle. Hull is whistling."),
  },
}

return wrecks.varied(PROFILE, {
  name = "Ice trawler wreck",
  kind = "wreck",
  mass = 330,
  radius = 58,
  armour = 2600,
  price = 1080,
  restores = "auger",
  sprite = "gfx/objects/wreck_trawler.svg",
  sections = {
    scoop = {
      name = "Trawler's scoop", mass = 85, price = 200,
      shape = {
        { 0.32, 0.22 }, { 0.4, 0.37 }, { 0.62, 0.54 }, { 0.88, 0.58 }, { 0.99, 0.47 },
        { 0.81, 0.24 }, { 0.78, -0.26 }, { 0.92, -0.52 }, { 0.63, -0.56 }, { 0.32, -0.22 },
      },
    },
    hold = {
      name = "Trawler's hold", mass = 170, price = 340,
      shape = {
        { 0.32, 0.22 }, { 0.32, -0.22 }, { 0.19, -0.37 }, { -0.38, -0.37 },
        { -0.5, -0.2 }, { -0.5, 0.2 }, { -0.38, 0.37 }, { 0.19, 0.37 },
      },
    },
    drive = {
      name = "Trawler's drive", mass = 75, price = 540,
      shape = {
        { -0.5, 0.2 }, { -0.5, -0.2 }, { -0.63, -0.37 }, { -0.85, -0.37 },
        { -0.99, -0.19 }, { -0.99, 0.19 }, { -0.85, 0.37 }, { -0.63, 0.37 },
      },
    },
  },
  seams = {
    fore = { between = { "scoop", "hold" }, strength = 260000, toughness = 480 },
    aft = { between = { "drive", "hold" }, strength = 260000, toughness = 500 },
  },
})
