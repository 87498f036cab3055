local galaxy = require("galaxy")

return {
  name = "Damask",
  region = "The Long Market",
  description = "The Reach's cloth comes from here, and so does its rope.",
  pos = { -33, 15 },
  links = { "florin", "gilt", "meridian", "sequin" },
  faction = "traders",
  sky = galaxy.sky("market", 116),
  planets = {
    madder = galaxy.planet("ocean", {
      name = "Madder", pos = { -300, -600 }, radius = 340, seed = 196, sea = "#6a2a62", sea_level = 0.58, clouds = 0.3,
      port = {
        description = "You can tell next season's colour from orbit, because the dye works drain into the sea. \z
          This year the ocean is plum. The gulls are plum, the surf is plum, and the older fishermen, who remember \z
          the mustard years, say it could be a great deal worse.",
        tags = { "industry", "city" },
        market = { textiles = -1, water = 0.2, grain = 0.4, machinery = 0.6, ore = 0.8, volatiles = 0.9 },
        size = 2,
      },
    }),
  },
  stations = {
    selvedge = {
      name = "Selvedge", pos = { -1400, -50 }, radius = 160, sprite = "gfx/stations/spindle.svg",
      port = {
        description = "Tow rope is spun here by spiders, in a warm dark gallery two kilometres long. They are the \z
          size of dinner plates and have names. The offcuts become the finest stockings in the Reach, any one of \z
          which will hold a loaded barge. Should something settle on your shoulder, it is only measuring.",
        tags = { "industry", "tow_gear" },
        market = {
          textiles = -0.8, medicine = -0.3, electronics = 0, machinery = 0.3,
          water = 0.4, alloys = 0.5, volatiles = 0.5, grain = 0.6,
        },
        size = 1,
      },
    },
  },
  traffic = {
    wherry_hauler = galaxy.hauler("wherry", "traders", { -850, -750 }, { textiles = 40 }),
    barge_hauler = galaxy.hauler("barge", "traders", { 1000, 1950 }, { textiles = 65 }),
    ferry = galaxy.ferry("coracle", "traders", { 1100, 0 }, { textiles = 4 }),
    patrol = galaxy.patrol("shrike", "traders", { 1350, -450 }, 2),
    ticks = galaxy.pirates("tick", { 5050, 100 }, 2),
  },
}
