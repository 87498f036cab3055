local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Vesper",
  region = "The Lamps",
  description = "The first of the Lamps. The beacons here are noticeably cleaner.",
  pos = { 28, 20 },
  links = { "candle", "knell", "matins", "stile" },
  faction = "lamplighters",
  sky = galaxy.sky("lamps", 126),
  planets = {
    evenstar = galaxy.planet("dusk", { name = "Evenstar", pos = { -450, 650 }, radius = 260, seed = 402 }),
  },
  stations = {
    lenshouse = {
      name = "Lenshouse", pos = { 150, -550 }, radius = 160, sprite = "gfx/stations/lighthouse.svg",
      port = {
        description = "Beacon lenses are ground here by hand, and one takes about thirty years. A novice is given \z
          a blank on entering the order and hands it in on retiring. Whenever a finished lens is being lifted, \z
          docking stops for an hour and the whole station goes about in its socks.",
        tags = { "research", "industry", "laboratory" },
        market = {
          electronics = -0.7, volatiles = 0.3, alloys = 0.4, grain = 0.5,
          textiles = 0.5, water = 0.6, ore = 0.9,
        },
        size = 1,
      },
    },
  },
  fields = {
    grit = {
      name = "The Grit", pos = { 2000, 1100 }, radius = 700,
      objects = { small_rock = 8, ice_rock = 6 },
    },
  },
  traffic = {
    swift_hauler = galaxy.hauler("swift", "lamplighters", { 900, 900 }, { electronics = 3 }),
    mule_hauler = galaxy.hauler("mule", "traders", { 1050, -1700 }, { electronics = 6 }),
    patrol = galaxy.patrol("lantern", "lamplighters", { -400, -1300 }),
    ticks = galaxy.pirates("tick", { -950, 5000 }, 2),
  },
  sites = {
    -- The lamp stands in the way home, and a cloister of shades offers a dog-leg round it.
    the_proving_bench = {
      name = "The Proving Bench", bearing = 64, distance = 6000, radius = 1700, hard = true,
      description = "Each new lens is tried here, once. The ships belong to people who came closer for a better look.",
      advice = "Do not tow past the lamp. Get behind the row of shades, and follow it home.",
      heat = { { pos = { 150, 0 }, radius = 1550, rate = 0.1 } },
      structures = {
        { "site_great_lamp", 150, 0 }, { "site_shade", -120, 440, -180 }, { "site_shade", 240, 440, -180 },
        { "site_shade", 600, 440, -180 }, { "site_shade_small", -300, -260, -60 }, { "site_dolphin", -400, 470 },
      },
      loads = {
        { "wreck_launch", 200, 700, 10 }, { "wreck_courier", -700, 160, 60 }, { "wreck_survey", -580, -420, 120 },
        { "wreck_hospital", 120, -420, 0 },
      },
      spot = { pos = { -480, 60 }, heading = 90, radius = 60, mass = 400 },
    },
  },
})
