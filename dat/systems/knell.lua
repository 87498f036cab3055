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
      objects = { hulk = 7, tanker_wreck = 4, warship_wreck = 1, fuel_tank = 4 },
    },
    stragglers = {
      name = "The Stragglers", pos = { -1650, 1350 }, radius = 600,
      objects = { lifeboat = 5, scout_wreck = 3 },
    },
  },
  traffic = {
    hauler = galaxy.hauler("wherry", "traders", { -250, 1800 }, { machinery = 20 }),
    magpie = galaxy.pirates("magpie", { -2600, 2900 }),
    ticks = galaxy.pirates("tick", { -2150, 3150 }, 2),
  },
}
