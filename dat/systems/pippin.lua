local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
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
  sites = {
    -- The avenues run aslant of the way home, so the shortest line is the one that snags.
    the_orchard = {
      name = "The Orchard", bearing = 215, distance = 5750, radius = 1150,
      description = "Mooring posts, set out in rows by people who only know one way to plant things. What drops here \z
        is left to lie.",
      advice = "Tow along an avenue to its end, and only then turn for home.",
      currents = { { radius = 1100, drag = 0.1 } },
      structures = {
        { "site_dolphin", -130, -860 }, { "site_dolphin", 33, -745 }, { "site_dolphin", 197, -631 },
        { "site_dolphin", 361, -516 }, { "site_dolphin", 525, -401 }, { "site_dolphin", 689, -287 },
        { "site_dolphin", 852, -172 }, { "site_dolphin", -617, -688 }, { "site_dolphin", -453, -574 },
        { "site_dolphin", -290, -459 }, { "site_dolphin", -126, -344 }, { "site_dolphin", 38, -229 },
        { "site_dolphin", 202, -115 }, { "site_dolphin", 366, 0 }, { "site_dolphin", 530, 115 },
        { "site_dolphin", 693, 230 }, { "site_dolphin", 857, 344 }, { "site_dolphin", -857, -344 },
        { "site_dolphin", -693, -230 }, { "site_dolphin", -530, -115 }, { "site_dolphin", -366, 0 },
        { "site_dolphin", -202, 115 }, { "site_dolphin", -38, 229 }, { "site_dolphin", 126, 344 },
        { "site_dolphin", 290, 459 }, { "site_dolphin", 453, 574 }, { "site_dolphin", 617, 688 },
        { "site_dolphin", -852, 172 }, { "site_dolphin", -689, 287 }, { "site_dolphin", -525, 401 },
        { "site_dolphin", -361, 516 }, { "site_dolphin", -197, 631 }, { "site_dolphin", -33, 745 },
        { "site_dolphin", 130, 860 }, { "site_crib", -819, -574, 125 }, { "site_crib", -880, -103, 125 },
        { "site_crib", -398, -791, 125 },
      },
      loads = {
        { "wreck_launch", 528, -143, 10 }, { "wreck_yacht", -159, 401, 80 }, { "wreck_courier", -152, -619, 140 },
        { "wreck_ferry", -651, 57, 20 }, { "wreck_hospital", -623, -436, 35 },
      },
      spot = { pos = { -311, -218 }, heading = 35, radius = 60, mass = 400 },
    },
  },
})
