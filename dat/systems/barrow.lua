local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Barrow",
  region = "The Graves",
  description = "The one corner of the Graves that Vane does not own, and the only one that grows anything.",
  pos = { 25, -15 },
  links = { "adit", "ossuary", "sexton" },
  faction = "traders",
  sky = galaxy.sky("graves", 124),
  planets = {
    constance = galaxy.planet("moor", {
      name = "Constance", pos = { -550, 200 }, radius = 300, seed = 223,
      port = {
        description = "The liner Constance came out of the Dark four metres above a peat bog, upright and at rest. \z
          Her passengers climbed down and, no other ship being due, took up farming. Their grandchildren still dress \z
          for dinner. The best land belongs to First Class.",
        tags = { "farm", "frontier" },
        market = {
          water = -0.7, grain = -0.6, volatiles = -0.5, spirits = -0.2,
          alloys = -0.1, medicine = 0.5, machinery = 0.7, textiles = 0.9,
        },
        size = 0.8,
      },
    }),
  },
  stations = {
    hobbs = {
      name = "Hobb and Daughters", pos = { 900, 1150 }, radius = 150, sprite = "gfx/stations/breakers.svg",
      port = {
        description = "The last independent breaker in the Graves is run by five sisters, who can price a wreck by \z
          hitting it once with a hammer. Vane sends an offer for the business every quarter, on thick cream card. It \z
          makes very good gaskets. Your next winch may well have part of a large number printed inside it.",
        tags = { "industry", "tow_gear", "tug_yard" },
        market = { scrap = -0.7, alloys = -0.5, grain = 0, machinery = 0.4, ore = 0.4, electronics = 0.5 },
        size = 0.9,
        salvage = 1.25,
      },
    },
  },
  fields = {
    luggage = {
      name = "The Luggage", pos = { 3050, 600 }, radius = 850,
      objects = {
        lifeboat = 2, scout_wreck = 1, hulk = 2, tanker_wreck = 2, wreck_launch = 2, wreck_ferry = 2,
        wreck_hospital = 1, wreck_freighter = 1,
      },
    },
  },
  traffic = {
    hauler = galaxy.hauler("mule", "traders", { 850, 1750 }, { water = 40 }),
    ferry = galaxy.ferry("coracle", "traders", { -700, 300 }, { scrap = 6 }),
    tug = galaxy.rival("bollard", "traders", { 2200, 1400 }, { 1150, 850 }, "hobbs"),
    patrol = galaxy.patrol("shrike", "traders", { -1250, 150 }),
    magpie = galaxy.pirates("magpie", { 2650, -3100 }),
    tick = galaxy.pirates("tick", { 3050, -3500 }),
  },
  sites = {
    -- The back bays open on a hedge, so their loads make a U-turn into the stream that runs through the spine.
    the_allotments = {
      name = "The Allotments", bearing = 240, distance = 5750, radius = 1250, hard = true,
      description = "Steerage was given no land, and planted a freighter. The watering has been left on since the \z
        second spring.",
      advice = "From a back bay, turn into the middle one. The stream carries you through.",
      currents = { { pos = { -380, 0 }, to = { 600, 0 }, radius = 120, vel = { 45, 0 }, drag = 0.4 } },
      structures = {
        { "hulk_freighter", 0, 0, 90 }, { "site_hull", -860, 300, 90 }, { "site_hull", -860, -300, 90 },
        { "site_ribs", -640, 690, 30 },
      },
      loads = {
        { "wreck_launch", 260, 500, 40 }, { "wreck_trawler", 230, -490, 160 }, { "wreck_water", -230, -490, 10 },
        { "wreck_dredger", -660, -470, 90 },
      },
      spot = { pos = { -260, 490 }, heading = 0, radius = 58, mass = 400 },
    },
  },
})
