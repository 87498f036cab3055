local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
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
  sites = {
    -- Two rings of gantries have their gaps out of step, so the climb is a zigzag.
    the_web = {
      name = "The Web", bearing = 102, distance = 5800, radius = 1500, hard = true,
      description = "One of the spiders got out of Selvedge, and has done well for herself. Her name is Maureen.",
      advice = "Climb through one gap, cross to the next, and climb again. Rest the load on a gantry.",
      wells = { { radius = 520, gravity = 26, reach = 1500 } },
      structures = {
        { "site_core_slate", 0, 0 }, { "site_gantry", 600, 0, 90 }, { "site_gantry", 185, 571, 162 },
        { "site_gantry", -485, 353, -126 }, { "site_gantry", -485, -353, -54 }, { "site_gantry", 185, -571, 18 },
        { "site_gantry", 943, 440, 115 }, { "site_gantry", 709, 761, 137 }, { "site_gantry", -127, 1032, -173 },
        { "site_gantry", -504, 910, -151 }, { "site_gantry", -1021, 198, -101 }, { "site_gantry", -1021, -198, -79 },
        { "site_gantry", -504, -910, -29 }, { "site_gantry", -127, -1032, -7 }, { "site_gantry", 709, -761, 43 },
        { "site_gantry", 943, -440, 65 },
      },
      loads = {
        { "wreck_courier", 199, 610, 159 }, { "wreck_ferry", -521, -378, -58 }, { "wreck_survey", 7, 262, 146 },
        { "wreck_hospital", -264, 20, -113 }, { "wreck_gunboat", 83, -226, 26 },
      },
      spot = { pos = { 212, 154 }, heading = 126, radius = 50, mass = 250 },
    },
  },
})
