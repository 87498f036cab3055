local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Rook",
  region = "The Snarl",
  description = "Where the Wreckers keep anything that somebody might pay to have back.",
  pos = { 48, -24 },
  links = { "nettle", "scuttle", "sexton", "tangle" },
  faction = "wreckers",
  sky = galaxy.sky("snarl", 136),
  planets = {
    perch = galaxy.planet("moor", { name = "Perch", pos = { 800, -350 }, radius = 230, seed = 867 }),
  },
  stations = {
    lodgings = {
      name = "The Lodgings", pos = { 100, 450 }, radius = 180, sprite = "gfx/stations/den.svg",
      port = {
        description = "Captives wait here for their ransoms, with the asking price chalked on the cabin door. It \z
          has made them terrible snobs. A banker marked down to eight thousand has not been spoken to for a month, \z
          and one shipowner, on being paid for without haggling, refused to leave until they had asked for more.",
        tags = { "den" },
        market = {
          scrap = -0.6, alloys = -0.4, machinery = 0, medicine = 0.6,
          textiles = 0.6, spirits = 0.7, water = 0.7, grain = 0.9,
        },
        size = 0.9,
      },
    },
  },
  fields = {
    deposits = {
      name = "The Deposits", pos = { -2300, 1800 }, radius = 750,
      objects = { lifeboat = 3, scout_wreck = 2, hulk = 2, wreck_yacht = 2, wreck_ferry = 2, wreck_gunboat = 1 },
    },
  },
  traffic = {
    hauler = galaxy.hauler("mule", "wreckers", { 800, 1700 }, { scrap = 40 }),
    patrol = galaxy.patrol("jackdaw", "wreckers", { 950, 850 }),
    magpies = galaxy.pirates("magpie", { 2800, -1750 }, 3),
    ticks = galaxy.pirates("tick", { 3100, -1300 }, 2),
  },
  sites = {
    -- Two rings have their doors on opposite sides, so the dearest wreck is towed half a circle between them.
    the_safe_deposit = {
      name = "The Safe Deposit", bearing = 270, distance = 5700, radius = 1400, hard = true,
      description = "Ships wait here for their ransoms, the dearer the further in. The one in the middle does not \z
        acknowledge the others.",
      advice = "The inner door faces away from the outer one. Follow the wall round between them.",
      fog = { { radius = 1400, sight = 420 } },
      structures = {
        { "site_scrap_boom", 690, 580, 130 }, { "site_scrap_boom", 155, 885, 170 },
        { "site_scrap_boom", -450, 780, 30 }, { "site_scrap_boom", -845, 310, 70 },
        { "site_scrap_boom", -845, -310, 110 }, { "site_scrap_boom", -450, -780, 150 },
        { "site_scrap_boom", 155, -885, 10 }, { "site_scrap_boom", 690, -580, 50 }, { "site_tooth", -200, -275, 2 },
        { "site_tooth", 35, -340, 128 }, { "site_tooth", 255, -230, 254 }, { "site_tooth", 340, 0, 20 },
        { "site_tooth", 255, 230, 146 }, { "site_tooth", 35, 340, 272 }, { "site_tooth", -200, 275, 38 },
        { "site_false_lamp", 950, 390 }, { "site_false_lamp", 950, -390 },
      },
      loads = {
        { "wreck_yacht", 600, 480, 130 }, { "wreck_courier", 130, 770, 170 }, { "wreck_ferry", -380, 660, 30 },
        { "wreck_hospital", -690, 260, 70 }, { "warship_wreck", 20, 0, 0 },
      },
    },
  },
})
