local galaxy = require("galaxy")

return {
  name = "Pippin",
  region = "The Hearth",
  description = "Orchards, and a moon full of bees. The patrol is strictest on the way out.",
  pos = { 1, 12 },
  links = { "alder", "saffron" },
  faction = "traders",
  sky = galaxy.sky("hearth", 103),
  planets = {
    windfall = galaxy.planet("forest", {
      name = "Windfall", pos = { -100, -400 }, radius = 270, seed = 685,
      port = {
        description = "In gravity this gentle an apple grows as big as your head, and comes down slowly enough to \z
          be stepped around. The pickers stroll under the trees with prams. What they miss goes into a brandy called \z
          Old Ladder, which is sold by the tonne and should be drunk sitting on the floor.",
        tags = { "farm" },
        market = {
          spirits = -0.8, medicine = -0.3, grain = -0.2, textiles = 0.3,
          alloys = 0.4, machinery = 0.6, volatiles = 0.6,
        },
        size = 1,
      },
    }),
    skep = galaxy.planet("farm", {
      name = "Skep", pos = { -550, 450 }, radius = 160, seed = 453, highland = "#b48ac8",
      port = {
        description = "Every birth, death and marriage on this moon must be told to the bees, and so must every \z
          arrival. A clerk in a veil will walk you out to the hives and read them your ship's name and tonnage. The \z
          honey goes to hospitals, as a dressing for burns. If the hum rises, you pay in advance.",
        tags = { "farm" },
        market = { medicine = -0.6, spirits = -0.5, grain = 0.2, textiles = 0.5, water = 0.6 },
        size = 0.5,
      },
    }),
  },
  traffic = {
    hauler = galaxy.hauler("wherry", "traders", { -1050, -1100 }, { medicine = 15 }),
    ferry = galaxy.ferry("coracle", "traders", { -700, -700 }, { spirits = 1 }),
    patrol = galaxy.patrol("harrier", "guild", { 600, -650 }),
  },
}
