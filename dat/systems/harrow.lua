local galaxy = require("galaxy")

return {
  name = "Harrow",
  region = "The Hearth",
  description = "One wet planet, and a queue of tankers from the Foundries.",
  pos = { -3, -10 },
  links = { "alder", "cinder", "tithe" },
  faction = "guild",
  sky = galaxy.sky("hearth", 104),
  planets = {
    sluice = galaxy.planet("ocean", {
      name = "Sluice", pos = { 100, 750 }, radius = 350, seed = 390, clouds = 0.72,
      port = {
        description = "It rains on Sluice for all but six days of the year. The pumps that keep the landing field \z
          above water fill tankers as a sideline, and the sideline pays for the government. When the sun does come \z
          out a siren goes, the courts adjourn, and the entire population hangs out its washing.",
        tags = { "farm" },
        market = {
          water = -1, grain = -0.7, medicine = -0.1, ore = 0.2,
          alloys = 0.3, machinery = 0.5, textiles = 0.5,
        },
        size = 1.4,
      },
    }),
    bucket = galaxy.planet("ice", { name = "Bucket", pos = { 600, -350 }, radius = 130, seed = 174 }),
  },
  fields = {
    hailstones = {
      name = "The Hailstones", pos = { -2100, 1750 }, radius = 700,
      objects = { ice_rock = 9, small_rock = 5 },
    },
  },
  traffic = {
    barge_hauler = galaxy.hauler("barge", "traders", { 1750, -250 }, { water = 240 }),
    mule_hauler = galaxy.hauler("mule", "compact", { -300, -2150 }, { grain = 40 }),
    patrol = galaxy.patrol("harrier", "guild", { 1400, 450 }),
  },
}
