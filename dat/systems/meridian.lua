local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Meridian",
  region = "The Long Market",
  description = "The middle of the Long Market and, its residents assume, of everything else.",
  pos = { -21, 9 },
  links = { "damask", "fallow", "saffron", "tally" },
  faction = "traders",
  sky = galaxy.sky("market", 113),
  planets = {
    noon = galaxy.planet("city", {
      name = "Noon", pos = { -450, -50 }, radius = 420, seed = 378,
      port = {
        description = "The planet keeps one face to its sun, and the city was put directly underneath so that the \z
          shops need never shut. Darkness is sold by the hour. The rich have whole suites of it, and the poor club \z
          together for an awning. Whenever you land, it is just time for lunch.",
        tags = { "city", "light_yard" },
        market = {
          electronics = -0.6, medicine = -0.1, textiles = 0.1, spirits = 0.2,
          ore = 0.4, alloys = 0.5, grain = 0.7, water = 0.9,
        },
        size = 3,
      },
    }),
  },
  stations = {
    meridian_exchange = {
      name = "Meridian Exchange", pos = { -600, 1300 }, radius = 200, sprite = "gfx/stations/ring.svg",
      port = {
        description = "Deals on the Exchange are done by hand signal, across a floor so wide that the brokers \z
          carry telescopes. A cargo can change owners fifteen times while you are docking it. Keep your hands in \z
          your pockets: a tourist who waved to her sister is now the fourth largest holder of lard in the Reach.",
        tags = { "city", "chandler", "armoury", "freight_yard" },
        market = {
          electronics = -0.4, medicine = -0.2, textiles = -0.1, spirits = 0.1, machinery = 0.2,
          volatiles = 0.2, alloys = 0.4, grain = 0.4, ore = 0.5,
        },
        size = 3,
        escorts = { "shrike", "harrier" },
      },
    },
    bond = {
      name = "The Bond", pos = { -800, -1100 }, radius = 150, sprite = "gfx/stations/spindle.svg",
      port = {
        description = "Goods in the Bond have not legally arrived, and pay no duty until they do. The same goes \z
          for people. A gentleman in Aisle 212 has been in transit for thirteen years to avoid a tailor's bill, and \z
          gives very pleasant dinners among the crates.",
        tags = { "city", "black_market" },
        market = {
          electronics = -0.3, medicine = -0.3, textiles = -0.3, spirits = -0.1,
          machinery = 0, volatiles = 0, grain = 0.2, scrap = 0.3,
        },
        size = 1.2,
      },
    },
  },
  traffic = {
    halcyon_hauler = galaxy.hauler("halcyon", "traders", { -400, -1550 }, { spirits = 35 }),
    barge_hauler = galaxy.hauler("barge", "traders", { 1450, -600 }, { textiles = 65 }),
    wherry_hauler = galaxy.hauler("wherry", "traders", { -1100, -650 }, { textiles = 40 }),
    escort = { ship = "shrike", faction = "traders", ai = "escort", pos = { -850, -500 } },
    ferry = galaxy.ferry("coracle", "traders", { -550, 450 }, { textiles = 4 }),
    patrol = galaxy.patrol("harrier", "guild", { 600, 550 }, 2),
  },
  sites = {
    -- A tide pours into the well on the side toward home, and out of it on the flank, where it lifts a load.
    bull_and_bear = {
      name = "The Bull and the Bear", bearing = 290, distance = 5800, radius = 1500, hard = true,
      description = "What goes down on one side of this market comes up on the other. Most people buy on the wrong \z
        side.",
      advice = "The stream on the home side runs down. Go round the core, and ride the other one up.",
      wells = { { radius = 500, gravity = 32, reach = 1500 } },
      currents = {
        { pos = { 1230, 0 }, to = { 620, 0 }, radius = 270, vel = { -90, 0 }, drag = 0.2 },
        { pos = { -155, 580 }, to = { -324, 1207 }, radius = 240, vel = { -29, 106 }, drag = 0.25 },
      },
      structures = {
        { "site_core_gilt", 0, 0 }, { "site_gantry", 57, 947, 105 }, { "site_gantry", -523, 791, 105 },
        { "site_gantry", 900, -340, 0 },
      },
      loads = {
        { "wreck_courier", 233, -43, 74 }, { "wreck_gunboat", 120, -208, 36 }, { "wreck_hospital", -256, 67, -125 },
        { "wreck_dredger", -147, -209, -35 },
      },
      spot = { pos = { 111, 237 }, heading = 155, radius = 55, mass = 250 },
    },
  },
})
