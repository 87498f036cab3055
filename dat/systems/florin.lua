local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Florin",
  region = "The Long Market",
  description = "Used ships and short loans, conveniently close together.",
  pos = { -39, 3 },
  links = { "damask", "tally" },
  faction = "traders",
  sky = galaxy.sky("market", 115),
  planets = {
    pledge = galaxy.planet("sand", {
      name = "Pledge", pos = { -450, 150 }, radius = 310, seed = 556,
      port = {
        description = "Half the Reach has pawned something on Pledge, where the dry air keeps it from rusting. The \z
          unclaimed goods stand out on the salt in ticket order: pianos, reactors, a bandstand, a whole avenue of \z
          wedding dresses. Walk far enough down the rows and you can tell which years were the bad ones.",
        tags = { "frontier" },
        market = {
          machinery = -0.6, scrap = -0.6, electronics = -0.2, textiles = -0.2,
          spirits = 0.4, grain = 0.5, water = 1,
        },
        size = 1,
        salvage = 1,
      },
    }),
  },
  stations = {
    brightwork = {
      name = "Brightwork", pos = { -850, 1200 }, radius = 180, sprite = "gfx/stations/drydock.svg",
      port = {
        description = "Every second-hand freighter on the forecourt has had one careful owner. Her name is Miss \z
          Pym. For a small fee she buys each ship in the morning, sits in it with her knitting, and sells it back \z
          after tea. She has never been known to scratch the paint.",
        tags = { "industry", "freight_yard", "light_yard", "chandler" },
        market = {
          machinery = -0.2, textiles = -0.1, scrap = 0, electronics = 0.1,
          ore = 0.6, volatiles = 0.6, alloys = 1,
        },
        size = 1.5,
        salvage = 1.1,
      },
    },
  },
  fields = {
    part_exchange = {
      name = "The Part Exchange", pos = { 850, -2050 }, radius = 650,
      objects = {
        hulk = 2, scout_wreck = 1, lifeboat = 1, tanker_wreck = 1, wreck_yacht = 2, wreck_courier = 2,
        barge_string = 1,
      },
    },
  },
  traffic = {
    barge_hauler = galaxy.hauler("barge", "traders", { 1550, -50 }, { machinery = 30 }),
    mule_hauler = galaxy.hauler("mule", "traders", { -250, 1150 }, { textiles = 20 }),
    tug = galaxy.rival("dray", "traders", { 1050, -850 }, { 0, -200 }, "pledge"),
    patrol = galaxy.patrol("shrike", "traders", { -500, -50 }, 2),
    magpie = galaxy.pirates("magpie", { 4400, 1150 }),
  },
  sites = {
    -- The near side is a plain lift, but the best wrecks must first be dragged out from under a roof.
    the_deposit = {
      name = "The Deposit", bearing = 180, distance = 5800, radius = 1400, hard = true,
      description = "A vault so full that it has its own gravity. Whatever cannot pay is left on the outside.",
      advice = "Go down braking, and climb straight out. Drag a wreck clear of the gantries first.",
      wells = { { radius = 480, gravity = 30, reach = 1400 } },
      structures = {
        { "site_core_vault", 0, 0 }, { "site_gantry", -508, 356, -125 }, { "site_gantry", -620, 0, -90 },
        { "site_gantry", -508, -356, -55 },
      },
      loads = {
        { "wreck_yacht", -48, 227, -144 }, { "wreck_survey", -181, 190, -169 }, { "wreck_power", -249, -88, -53 },
        { "wreck_courier", -102, -214, -31 },
      },
      spot = { pos = { 262, 0 }, heading = 90, radius = 55, mass = 250 },
    },
  },
})
