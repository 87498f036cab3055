local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Matins",
  region = "The Lamps",
  description = "The order builds its ships here, and keeps the time for everybody else.",
  pos = { 18, 29 },
  links = { "vesper" },
  faction = "lamplighters",
  sky = galaxy.sky("lamps", 128),
  planets = {
    escapement = galaxy.planet("ice", {
      name = "Escapement", pos = { 750, -200 }, radius = 180, seed = 274,
      port = {
        description = "Every clock in the Reach is set from a pendulum that hangs down a shaft in this moon. It is \z
          never wrong, except that since the Dark it has been eleven seconds ahead of the stars. The keepers have \z
          checked the pendulum with great care. They are now checking the stars.",
        tags = { "research" },
        market = { electronics = -0.8, volatiles = -0.6, water = -0.4, spirits = 0.4, grain = 0.7, textiles = 0.9 },
        size = 0.5,
      },
    }),
  },
  stations = {
    eaves = {
      name = "The Eaves", pos = { -350, 250 }, radius = 170, sprite = "gfx/stations/drydock.svg",
      port = {
        description = "Swifts are built in rows under the overhang of the dock, and flown before they are painted. \z
          By custom the shipwright who closed the last seam goes on the first run, in the seat nearest to it. The \z
          workmanship is superb. Some of the older hands have been round the Reach a dozen times and never opened \z
          their eyes.",
        tags = { "industry", "lamplighter_yard" },
        market = { electronics = -0.5, volatiles = -0.1, machinery = 0.5, ore = 0.7, scrap = 0.8, alloys = 1 },
        size = 1.1,
        salvage = 1.15,
      },
    },
  },
  fields = {
    first_attempts = {
      name = "The First Attempts", pos = { 100, 3100 }, radius = 600,
      objects = { scout_wreck = 2, lifeboat = 1, fuel_tank = 2, wreck_survey = 2, wreck_launch = 1 },
    },
  },
  traffic = {
    swift_hauler = galaxy.hauler("swift", "lamplighters", { 1250, -1000 }, { electronics = 3 }),
    mule_hauler = galaxy.hauler("mule", "traders", { -1550, 1100 }, { water = 40 }),
    ferry = galaxy.ferry("coracle", "lamplighters", { 650, 1100 }, { volatiles = 5 }),
    patrol = galaxy.patrol("lantern", "lamplighters", { -550, -1200 }),
  },
  sites = {
    -- A reflector closes the back of the dial, so a load must go round the lamp from one shadow to the next.
    the_vigil = {
      name = "The Vigil", bearing = 50, distance = 6100, radius = 1800, hard = true,
      description = "The order's first great lamp, which nobody remembers how to turn down. Its shades tell all \z
        hours at once.",
      advice = "Heat burns a line. Go from shadow to shadow, and let it cool in each.",
      heat = { { radius = 1800, rate = 0.15 } },
      structures = {
        { "site_great_lamp", 0, 0 }, { "site_shade_small", 346, 200, 120 }, { "site_shade_small", 69, 394, 170 },
        { "site_shade_small", -257, 306, -140 }, { "site_shade_small", -400, 0, -90 },
        { "site_shade_small", -257, -306, -40 }, { "site_shade_small", 69, -394, 10 },
        { "site_shade_small", 346, -200, 60 }, { "site_shade", 0, 1080, -180 }, { "site_shade", -334, 1027, -162 },
        { "site_shade", -635, 874, -144 }, { "site_shade", -874, 635, -126 }, { "site_shade", -1027, 334, -108 },
        { "site_shade", -1080, 0, -90 }, { "site_shade", -1027, -334, -72 }, { "site_shade", -874, -635, -54 },
        { "site_shade", -635, -874, -36 }, { "site_shade", -334, -1027, -18 }, { "site_shade", 0, -1080, 0 },
      },
      loads = {
        { "wreck_courier", 139, 788, 20 }, { "wreck_survey", -501, -598, -40 }, { "wreck_power", -780, 0, 90 },
        { "wreck_ferry", 367, -524, 40 },
      },
      spot = { pos = { -463, 552 }, heading = 40, radius = 60, mass = 400 },
    },
  },
})
