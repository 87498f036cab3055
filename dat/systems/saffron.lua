local galaxy = require("galaxy")

return {
  name = "Saffron",
  region = "The Long Market",
  description = "Spice plantations, and the hospital that found other uses for the crop.",
  pos = { -11, 18 },
  links = { "gilt", "meridian", "pippin" },
  faction = "traders",
  sky = galaxy.sky("market", 117),
  planets = {
    mace = galaxy.planet("forest", {
      name = "Mace", pos = { 500, 600 }, radius = 330, seed = 650, highland = "#d88a2c",
      port = {
        description = "The spice harvest gets into everything, and a ship that has opened its hatch here will \z
          smell of warm cake until it is broken up. Customs officers three jumps away can tell where you have been. \z
          The growers lost their own sense of smell generations ago, and live by choice on boiled potatoes.",
        tags = { "farm" },
        market = {
          medicine = -0.7, grain = -0.5, water = -0.5, spirits = -0.4,
          electronics = 0, volatiles = 0.6, machinery = 0.8,
        },
        size = 1.3,
      },
    }),
  },
  stations = {
    st_osyths = {
      name = "St Osyth's", pos = { -1000, -150 }, radius = 170, sprite = "gfx/stations/ring.svg",
      port = {
        description = "The hospital is a wheel, and its patients are arranged by how much they can bear to weigh. \z
          New cases float at the hub. As they mend they are moved outward a ward at a time, until the morning they \z
          can carry their own suitcase along the rim. The nurses line up to watch, and do not help.",
        tags = { "research", "laboratory" },
        market = {
          medicine = -1, spirits = -0.1, grain = 0, electronics = 0.1,
          water = 0.2, volatiles = 0.4, textiles = 0.6,
        },
        size = 1.4,
      },
    },
  },
  traffic = {
    wherry_hauler = galaxy.hauler("wherry", "traders", { 700, -650 }, { medicine = 15 }),
    mule_hauler = galaxy.hauler("mule", "traders", { 1600, 650 }, { spirits = 9 }),
    ferry = galaxy.ferry("petrel", "traders", { -900, 300 }, { medicine = 3 }),
    patrol = galaxy.patrol("harrier", "guild", { -1150, -900 }),
  },
}
