local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Stile",
  region = "The Hearth",
  description = "Where the farms give out and the road to the Lamps begins. The patrol calls when it can.",
  pos = { 17, 14 },
  links = { "verge", "vesper" },
  faction = "traders",
  sky = galaxy.sky("hearth", 106),
  planets = {
    thistle = galaxy.planet("moor", { name = "Thistle", pos = { -150, 1050 }, radius = 210, seed = 579 }),
  },
  stations = {
    adeyemis = {
      name = "Mrs Adeyemi's", pos = { -700, 150 }, radius = 120, sprite = "gfx/stations/spindle.svg",
      port = {
        description = "Mrs Adeyemi came out to sell tea to a beacon crew, and the station has been added to her \z
          urn one room at a time. Pilots bound for the Lamps or the Graves leave a mug on a hook, so as to have \z
          something to come back for. There are some six hundred hooks. She dusts them all.",
        tags = { "frontier", "chandler" },
        market = { electronics = -0.3, textiles = -0.2, spirits = -0.1, scrap = 0.2, grain = 0.3, water = 0.7 },
        size = 0.5,
        salvage = 0.85,
      },
    },
  },
  fields = {
    hedge = {
      name = "The Hedge", pos = { 1450, 2000 }, radius = 750,
      objects = { small_rock = 9, ice_rock = 4, lifeboat = 1, wreck_trawler = 1, wreck_launch = 1 },
    },
  },
  traffic = {
    mule_hauler = galaxy.hauler("mule", "traders", { -1850, -1100 }, { textiles = 20 }),
    swift_hauler = galaxy.hauler("swift", "lamplighters", { -550, 1850 }, { electronics = 3 }),
    tick = galaxy.pirates("tick", { 2050, 4050 }),
  },
  sites = {
    -- The pen opens away from home, so a load must make a hairpin turn round the gatepost.
    the_kissing_gate = {
      name = "The Kissing Gate", bearing = 180, distance = 5750, radius = 1250,
      description = "Built to let tugs through and keep the farms from straying. It admits one at a time, and not in \z
        the direction that they wanted.",
      advice = "Tow away from home first. Turn round the post, and come back up the other side.",
      currents = { { radius = 1200, drag = 0.1 } },
      structures = {
        { "site_breakwater_bend", -768, 288, 45 }, { "site_breakwater_bend", -768, -288, 135 },
        { "site_breakwater", -140, 470, 0 }, { "site_breakwater", 540, 470, 0 }, { "site_breakwater", -140, -470, 0 },
        { "site_dolphin", -400, 0 }, { "site_breakwater", -20, 0, 0 }, { "site_breakwater", 560, 0, 0 },
        { "site_crib", 880, 130, 90 }, { "site_crib", 880, 340, 90 },
      },
      loads = {
        { "wreck_launch", 120, -140, 20 }, { "wreck_courier", -790, 130, 70 }, { "wreck_trawler", 400, 320, 170 },
        { "wreck_survey", 680, 230, -180 },
      },
      spot = { pos = { -40, 235 }, heading = 180, radius = 60, mass = 400 },
    },
  },
})
