local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Saffron",
  region = "The Long Market",
  description = "Spice plantations, and the hospital that found other uses for the crop.",
  pos = { -11, 18 },
  links = { "gilt", "meridian", "pippin" },
  faction = "traders",
  sky = galaxy.sky("market", 117),
  planets = {
    mace = galaxy.planet("forest", {
      name = "Mace", pos = { 500, 600 }, radius = 330, seed = 650, highland = "#d88a2c",
      port = {
        description = "The spice harvest gets into everything, and a ship that has opened its hatch here will \z
          smell of warm cake until it is broken up. Customs officers three jumps away can tell where you have been. \z
          The growers lost their own sense of smell generations ago, and live by choice on boiled potatoes.",
        tags = { "farm" },
        market = {
          medicine = -0.7, grain = -0.5, water = -0.5, spirits = -0.4,
          electronics = 0, volatiles = 0.6, machinery = 0.8,
        },
        size = 1.3,
      },
    }),
  },
  stations = {
    st_osyths = {
      name = "St Osyth's", pos = { -1000, -150 }, radius = 170, sprite = "gfx/stations/ring.svg",
      port = {
        description = "The hospital is a wheel, and its patients are arranged by how much they can bear to weigh. \z
          New cases float at the hub. As they mend they are moved outward a ward at a time, until the morning they \z
          can carry their own suitcase along the rim. The nurses line up to watch, and do not help.",
        tags = { "research", "laboratory" },
        market = {
          medicine = -1, spirits = -0.1, grain = 0, electronics = 0.1,
          water = 0.2, volatiles = 0.4, textiles = 0.6,
        },
        size = 1.4,
      },
    },
  },
  traffic = {
    wherry_hauler = galaxy.hauler("wherry", "traders", { 700, -650 }, { medicine = 15 }),
    mule_hauler = galaxy.hauler("mule", "traders", { 1600, 650 }, { spirits = 9 }),
    ferry = galaxy.ferry("petrel", "traders", { -900, 300 }, { medicine = 3 }),
    patrol = galaxy.patrol("harrier", "guild", { -1150, -900 }),
  },
  sites = {
    -- The well has no core, so its pull is greatest at the rim, and a heavy load needs a run from the hub.
    the_wards = {
      name = "The Old Wards", bearing = 65, distance = 5800, radius = 1500, hard = true,
      description = "St Osyth's first wheel. Nothing weighs anything at the hub, and no patient there has asked to \z
        go home.",
      advice = "The pull is worst at the rim. Line up on a gap, and take a run at it from the hub.",
      wells = { { radius = 680, gravity = 36, reach = 1500 } },
      structures = {
        { "site_gantry", 495, 495, 135 }, { "site_gantry", 146, 685, 168 }, { "site_gantry", -606, 350, -120 },
        { "site_gantry", -700, 0, -90 }, { "site_gantry", -606, -350, -60 }, { "site_gantry", 146, -685, 12 },
        { "site_gantry", 495, -495, 45 }, { "site_crib", -33, 379, -175 }, { "site_crib", -33, -379, -5 },
      },
      loads = {
        { "wreck_launch", 518, 517, 142 }, { "wreck_ferry", -744, 0, -94 }, { "wreck_courier", -38, 455, -178 },
        { "wreck_survey", -76, -478, -36 }, { "wreck_hospital", 0, 0, 20 },
      },
    },
  },
})
