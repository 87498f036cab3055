local galaxy = require("galaxy")

return {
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
}
