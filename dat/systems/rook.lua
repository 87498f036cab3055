local galaxy = require("galaxy")

return {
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
}
