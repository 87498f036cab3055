local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Tally",
  region = "The Long Market",
  description = "Where the Foundries' metal meets the Market's money, and both are counted twice.",
  pos = { -27, -3 },
  links = { "bellows", "florin", "meridian" },
  faction = "traders",
  sky = galaxy.sky("market", 114),
  planets = {
    counter = galaxy.planet("sand", { name = "Counter", pos = { -50, 1250 }, radius = 200, seed = 740 }),
  },
  stations = {
    fair_measure = {
      name = "Fair Measure", pos = { 350, 100 }, radius = 170, sprite = "gfx/stations/spindle.svg",
      port = {
        description = "The Reach's standard tonne is kept here under three glass domes, and every scale in the \z
          Long Market is checked against it. Once a decade it is taken out and polished. Traders have noticed that \z
          this leaves it a little smaller each time, and the post of Polisher changes hands for an extraordinary \z
          sum.",
        faction = "guild",
        tags = { "city", "guild_stores" },
        market = {
          medicine = -0.2, textiles = -0.2, grain = -0.1, electronics = 0.1, machinery = 0.1,
          alloys = 0.4, scrap = 0.4, volatiles = 0.4, ore = 0.7,
        },
        size = 1.8,
        salvage = 0.9,
      },
    },
  },
  fields = {
    remainder = {
      name = "The Remainder", pos = { 3250, 0 }, radius = 650,
      objects = { small_rock = 7, ore_rock = 2, hulk = 1, wreck_courier = 1, barge_string = 1 },
    },
  },
  traffic = {
    collier_hauler = galaxy.hauler("collier", "compact", { 500, -1100 }, { ore = 200 }),
    wherry_hauler = galaxy.hauler("wherry", "traders", { 200, 1600 }, { textiles = 40 }),
    patrol = galaxy.patrol("harrier", "guild", { 300, -500 }, 2),
    ticks = galaxy.pirates("tick", { -1750, -4050 }, 2),
  },
  sites = {
    -- Three wells grow heavier down a walled lane, so a deep load must slalom past the lighter ones.
    the_weights = {
      name = "The Standard Weights", bearing = 108, distance = 6100, radius = 1800, hard = true,
      description = "The small, the medium and the large, kept for checking the other ones. Ships keep being added \z
        to them.",
      advice = "Each core is heavier than the last. Lift clear of one, and pass wide of the next.",
      wells = {
        { pos = { 880, 330 }, radius = 300, gravity = 20, reach = 750 },
        { pos = { 80, -380 }, radius = 340, gravity = 27, reach = 850 },
        { pos = { -850, 250 }, radius = 380, gravity = 34, reach = 900 },
      },
      structures = {
        { "site_core_slate", 880, 330 }, { "site_core_vault", 80, -380 }, { "site_core_gilt", -850, 250 },
        { "site_gantry", -700, 820, 0 }, { "site_gantry", -300, 820, 0 }, { "site_gantry", 100, 820, 0 },
        { "site_gantry", 500, 820, 0 }, { "site_gantry", -700, -880, 0 }, { "site_gantry", -300, -880, 0 },
        { "site_gantry", 100, -880, 0 }, { "site_gantry", 500, -880, 0 },
      },
      loads = {
        { "wreck_courier", 801, 553, -166 }, { "wreck_trawler", -147, -464, -76 }, { "wreck_survey", -677, 447, 106 },
        { "wreck_power", -1112, 280, -85 },
      },
      spot = { pos = { 125, -122 }, heading = 170, radius = 55, mass = 250 },
    },
  },
})
