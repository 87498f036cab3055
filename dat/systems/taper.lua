local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Taper",
  region = "The Lamps",
  description = "Two beacons and a long, cold gap between them. Keep your speed up.",
  pos = { 49, 30 },
  links = { "candle", "snuff" },
  faction = "lamplighters",
  sky = galaxy.sky("lamps", 129),
  planets = {
    drip = galaxy.planet("gas", {
      name = "Drip", pos = { 0, -500 }, radius = 420, seed = 208, sea = "#2a6c88", air = "#8cdcf0",
    }),
  },
  fields = {
    icicles = {
      name = "The Icicles", pos = { 1000, 2150 }, radius = 950,
      objects = { ice_rock = 14, ore_rock = 4, large_rock = 1 },
    },
    relief_boats = {
      name = "The Relief Boats", pos = { 2950, -1000 }, radius = 550,
      objects = { scout_wreck = 1, tanker_wreck = 1, fuel_tank = 3, wreck_survey = 1, wreck_power = 1 },
    },
  },
  traffic = {
    hauler = galaxy.hauler("swift", "lamplighters", { -950, -750 }, { electronics = 3 }),
    jackdaw = galaxy.pirates("jackdaw", { -800, -4000 }),
    tick = galaxy.pirates("tick", { -1100, -3550 }),
  },
  sites = {
    -- A cold lane ends between two lamps, so a load needs a run-up, and has one shadow in which to recover.
    the_long_gap = {
      name = "The Long Gap", bearing = 112, distance = 6100, radius = 1800, hard = true,
      description = "Two lamps, and behind them a lay-by for ships that did not keep their speed up.",
      advice = "Take a long run in the cold, and coast between the lamps with the line slack.",
      heat = { { pos = { 400, 520 }, radius = 950, rate = 0.15 }, { pos = { 400, -520 }, radius = 950, rate = 0.15 } },
      structures = {
        { "site_great_lamp", 400, 520 }, { "site_great_lamp", 400, -520 }, { "site_shade_small", 400, 290, 0 },
        { "site_shade_small", 400, -290, -180 }, { "site_hull", -1250, -520, 0 }, { "site_hull", -660, -520, 0 },
        { "site_hull", -70, -520, 0 }, { "site_hull", -1250, 520, 0 }, { "site_hull", -660, 520, 0 },
        { "site_hull", -70, 520, 0 }, { "site_hull", -1540, -270, 90 }, { "site_hull", -1540, 270, 90 },
      },
      loads = {
        { "wreck_courier", -420, 300, 10 }, { "wreck_trawler", -800, -320, -20 }, { "wreck_water", -1250, 280, 0 },
        { "wreck_power", -1300, -250, 10 },
      },
      spot = { pos = { -850, 30 }, heading = 0, radius = 60, mass = 400 },
    },
  },
})
