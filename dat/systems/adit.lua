local galaxy = require("galaxy")

return {
  name = "Adit",
  region = "The Foundries",
  description = "A worked-out moon and the rubble that used to be inside it. The back way into the Graves.",
  pos = { 14, -20 },
  links = { "barrow", "clinker", "tithe" },
  faction = "compact",
  sky = galaxy.sky("foundries", 109),
  planets = {
    old_hollow = galaxy.planet("rock", {
      name = "Old Hollow", pos = { -400, -350 }, radius = 230, seed = 639,
      port = {
        description = "So much has been dug out of this moon that it rings. A heavy landing sounds a low B flat, \z
          which lasts for most of the afternoon and walks the cups off the shelves. The colliery band tunes to it. \z
          Come in gently, unless it is a Thursday and they ask you not to.",
        tags = { "mine", "mining_gear" },
        market = {
          ore = -1, alloys = 0, machinery = 0.2, medicine = 0.5,
          volatiles = 0.5, water = 0.5, grain = 0.6, spirits = 0.7,
        },
        size = 0.9,
      },
    }),
  },
  fields = {
    innards = {
      name = "The Innards", pos = { 850, -1900 }, radius = 950,
      objects = { small_rock = 16, ore_rock = 8, large_rock = 2 },
    },
  },
  traffic = {
    hauler = galaxy.hauler("barge", "compact", { 950, 150 }, { ore = 110 }),
    miners = galaxy.miners({ -350, -1500 }, { 0, -550 }, 2),
    patrol = galaxy.patrol("shrike", "compact", { 700, -450 }),
    magpie = galaxy.pirates("magpie", { 1800, 4100 }),
  },
}
