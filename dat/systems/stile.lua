local galaxy = require("galaxy")

return {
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
}
