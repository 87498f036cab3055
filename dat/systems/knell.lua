local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Knell",
  region = "The Graves",
  description = "A whole convoy came out of the Dark here, still in formation. There is no port, so it is a long \z
    tow to anywhere.",
  pos = { 29, 8 },
  links = { "lych", "pall", "vesper" },
  sky = galaxy.sky("graves", 122),
  planets = {
    clapper = galaxy.planet("ice", { name = "Clapper", pos = { -550, -250 }, radius = 200, seed = 184 }),
  },
  fields = {
    convoy_twelve = {
      name = "Convoy Twelve", pos = { 1950, -1200 }, radius = 1000,
      objects = {
        hulk = 3, tanker_wreck = 2, warship_wreck = 1, fuel_tank = 3, wreck_water = 2, wreck_freighter = 1,
        wreck_liner = 1,
      },
    },
    stragglers = {
      name = "The Stragglers", pos = { -1650, 1350 }, radius = 600,
      objects = { lifeboat = 3, scout_wreck = 1, wreck_launch = 3, wreck_survey = 1 },
    },
  },
  traffic = {
    hauler = galaxy.hauler("wherry", "traders", { -250, 1800 }, { machinery = 20 }),
    magpie = galaxy.pirates("magpie", { -2600, 2900 }),
    ticks = galaxy.pirates("tick", { -2150, 3150 }, 2),
  },
  sites = {
    -- Three columns cross the way home with their gaps staggered, which makes a slalom.
    the_formation = {
      name = "The Formation", bearing = 35, distance = 6000, radius = 1700, hard = true,
      description = "The head of the convoy is still keeping perfect station on the commodore. Nobody has made the \z
        signal to disperse.",
      advice = "The gaps are staggered. Keep the line short, and start each turn before the gap.",
      structures = {
        { "hulk_liner", -1050, 0, 90 }, { "site_hull", -100, -920, 90 }, { "site_hull", -100, 0, 90 },
        { "site_hull", -100, 920, 90 }, { "site_hull", 400, -1380, 90 }, { "site_hull", 400, -460, 90 },
        { "site_hull", 400, 460, 90 }, { "site_hull", 400, 1380, 90 }, { "site_hull", 900, -920, 90 },
        { "site_hull", 900, 0, 90 }, { "site_hull", 900, 920, 90 },
      },
      loads = {
        { "wreck_courier", 650, -900, 90 }, { "wreck_gunboat", 150, 950, 90 }, { "wreck_water", -400, -800, 90 },
        { "wreck_freighter", -420, 850, 90 }, { "wreck_hospital", -1050, -290, 90 },
      },
      spot = { pos = { -370, 0 }, heading = 90, radius = 70, mass = 450 },
    },
  },
})
