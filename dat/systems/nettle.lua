local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Nettle",
  region = "The Snarl",
  description = "A dead end on the far side of the Wreckers, which is how its people like it.",
  pos = { 36, -30 },
  links = { "rook" },
  sky = galaxy.sky("snarl", 137),
  planets = {
    smith = galaxy.planet("moor", {
      name = "Smith", pos = { -650, -250 }, radius = 290, seed = 307, highland = "#a8b0a4",
      port = {
        description = "Everyone here is called Smith. You will be too, from the moment you land, and a child at \z
          the gate hands out the badges. Bounty hunters are received politely and asked which Smith they were \z
          wanting. The soil is poor and the winters are long, but people sit with their backs to the door.",
        tags = { "frontier", "farm", "den", "black_market", "wrecker_yard" },
        market = {
          ore = -0.6, water = -0.5, grain = -0.4, spirits = -0.4,
          electronics = 0.6, textiles = 0.6, machinery = 0.9, medicine = 0.9,
        },
        size = 0.7,
        salvage = 0.9,
        escorts = { "magpie" },
      },
    }),
  },
  fields = {
    former_names = {
      name = "The Former Names", pos = { 2050, -50 }, radius = 700,
      objects = { scout_wreck = 2, hulk = 1, small_rock = 8, wreck_gunboat = 1, wreck_courier = 2 },
    },
  },
  traffic = {
    hauler = galaxy.hauler("mule", "wreckers", { 350, 800 }, { ore = 35 }),
    magpie = galaxy.pirates("magpie", { 4050, -100 }),
    ticks = galaxy.pirates("tick", { 4600, -400 }, 2),
  },
  sites = {
    -- Four alleys look alike from behind and only one goes through, so wrecks in the others must be backed out first.
    smith_street = {
      name = "Smith Street", bearing = 275, distance = 5900, radius = 1500, hard = true,
      description = "Four turnings, all called Smith Street, with the same lamp on each corner. Callers are told \z
        that they cannot miss it.",
      advice = "Three alleys are blind. Facing home, take the second from the right.",
      fog = { { radius = 1500, sight = 400 } },
      structures = {
        { "site_scrap_boom", 200, -880, 0 }, { "site_scrap_boom", 200, -440, 0 }, { "site_scrap_boom", 200, 0, 0 },
        { "site_scrap_boom", 200, 440, 0 }, { "site_scrap_boom", 200, 880, 0 }, { "site_tooth", 500, -660, 90 },
        { "site_tooth", 500, 220, 90 }, { "site_tooth", 500, 660, 90 }, { "site_false_lamp", -190, -880 },
        { "site_false_lamp", -190, -440 }, { "site_false_lamp", -190, 0 }, { "site_false_lamp", -190, 440 },
        { "site_false_lamp", -190, 880 }, { "site_scrap_boom", -520, 1020, -20 },
        { "site_scrap_boom", -520, -1020, 20 },
      },
      loads = {
        { "wreck_courier", -700, -600, 40 }, { "wreck_gunboat", 170, -660, 0 }, { "wreck_survey", 150, 220, 180 },
        { "tanker_wreck", 200, 660, 0 },
      },
      spot = { pos = { -750, 250 }, heading = -40, radius = 70, mass = 450 },
    },
  },
})
