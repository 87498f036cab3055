local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Pall",
  region = "The Graves",
  description = "Dust, with warships in it. Vane's crews work here in pairs.",
  pos = { 41, 3 },
  links = { "gallows", "knell", "ossuary" },
  faction = "salvors",
  sky = galaxy.sky("graves", 123),
  planets = {
    crape = galaxy.planet("gas", {
      name = "Crape", pos = { -1300, 700 }, radius = 460, seed = 125, sea = "#464060", air = "#8c84b8",
    }),
  },
  stations = {
    night_watch = {
      name = "Night Watch", pos = { -550, -50 }, radius = 140, sprite = "gfx/stations/breakers.svg",
      port = {
        description = "Some of the distress calls from the Dark are still going, on batteries that were built too \z
          well. The operator at this post answers each one nightly, by name, and says that help is on its way. Head \z
          office has twice queried the electricity, and twice been told that it is for the heating.",
        tags = { "frontier" },
        market = {
          alloys = -0.5, scrap = -0.4, volatiles = 0.3, water = 0.6,
          grain = 0.7, textiles = 0.7, medicine = 0.8,
        },
        size = 0.6,
        salvage = 1,
      },
    },
  },
  fields = {
    home_fleet = {
      name = "The Home Fleet", pos = { -650, -2250 }, radius = 1000,
      objects = { warship_wreck = 2, scout_wreck = 2, lifeboat = 3, hulk = 1, wreck_gunboat = 4, wreck_cruiser = 1 },
    },
  },
  traffic = {
    hauler = galaxy.hauler("mule", "salvors", { 2100, -450 }, { alloys = 15 }),
    windlass_tug = galaxy.rival("windlass", "salvors", { -1500, -1050 }, { -900, -250 }, "night_watch"),
    capstan_tug = galaxy.rival("capstan", "salvors", { 800, -2050 }, { -250, -250 }, "night_watch"),
    patrol = galaxy.patrol("shrike", "salvors", { 450, 500 }, 2),
    magpies = galaxy.pirates("magpie", { 2200, -3850 }, 2),
    tick = galaxy.pirates("tick", { 2600, -4200 }),
  },
  sites = {
    -- Two cracks in a row are the quick way out, and the wide way round is through dust that drags on heavy loads.
    the_bearers = {
      name = "The Bearers", bearing = 50, distance = 6000, radius = 1700, hard = true,
      description = "Two dreadnoughts lie shoulder to shoulder in the dust, broken by the same shot. Each log \z
        records a victory.",
      advice = "Thread both cracks on a short line, or go round the ends and haul through the dust.",
      currents = {
        { pos = { 0, 1080 }, radius = 600, drag = 0.45 }, { pos = { 0, -1080 }, radius = 600, drag = 0.45 },
      },
      structures = { { "hulk_dreadnought", 430, 60, 90 }, { "hulk_dreadnought", -430, -55, 90 } },
      loads = {
        { "wreck_gunboat", 0, 760, 80 }, { "wreck_survey", 0, -800, 100 }, { "warship_wreck", -1050, -450, 20 },
        { "wreck_cruiser", -1150, 400, 90 },
      },
      spot = { pos = { -640, -10 }, heading = 30, radius = 58, mass = 400 },
    },
  },
})
