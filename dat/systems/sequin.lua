local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Sequin",
  region = "The Long Market",
  description = "A casino at the end of a dead-end lane. The Wreckers only trouble with ships that are leaving.",
  pos = { -46, 19 },
  links = { "damask" },
  faction = "traders",
  sky = galaxy.sky("market", 119),
  planets = {
    baize = galaxy.planet("gas", {
      name = "Baize", pos = { -500, 450 }, radius = 440, seed = 843, sea = "#1f7a52", air = "#8ce0b0",
    }),
  },
  stations = {
    double_zero = {
      name = "Double Zero", pos = { 600, 200 }, radius = 190, sprite = "gfx/stations/ring.svg",
      port = {
        description = "The casino has thirty-eight numbered berths round its rim, and traffic control does not say \z
          which you will get. Bets are taken on it inside. You may step out of your airlock to a roar of joy and be \z
          carried round the bar by strangers, or you may be hissed by a duchess.",
        tags = { "city" },
        market = {
          scrap = -0.3, textiles = 0.2, medicine = 0.4, grain = 0.6,
          water = 0.6, electronics = 0.7, spirits = 1,
        },
        size = 1.6,
        escorts = { "shrike" },
      },
    },
  },
  fields = {
    losers = {
      name = "The Losers", pos = { 2050, 2150 }, radius = 600,
      objects = { lifeboat = 2, scout_wreck = 1, wreck_yacht = 3, wreck_launch = 2 },
    },
  },
  traffic = {
    halcyon_hauler = galaxy.hauler("halcyon", "traders", { -850, 350 }, { spirits = 35 }),
    petrel_hauler = galaxy.hauler("petrel", "traders", { -950, 1450 }, { medicine = 3 }),
    patrol = galaxy.patrol("shrike", "traders", { 400, -300 }, 2),
    magpies = galaxy.pirates("magpie", { 2900, -3950 }, 2),
    tick = galaxy.pirates("tick", { 3500, -3600 }),
  },
  sites = {
    -- Each wreck is lifted from a narrow pocket into a stream that sweeps it round the wheel and on to the studs.
    the_house_edge = {
      name = "The House Edge", bearing = 150, distance = 5800, radius = 1500, hard = true,
      description = "The casino built a wheel for customers who wished to stake the ship. They are still in their \z
        pockets.",
      advice = "Lift straight out of the pocket, then go with the stream and leave between two studs.",
      wells = { { radius = 450, gravity = 30, reach = 1400 } },
      currents = {
        { pos = { 960, 0 }, to = { 480, 831 }, radius = 170, vel = { -50, 87 }, drag = 0.35 },
        { pos = { 480, 831 }, to = { -480, 831 }, radius = 170, vel = { -100, 0 }, drag = 0.35 },
        { pos = { -480, 831 }, to = { -960, 0 }, radius = 170, vel = { -50, -87 }, drag = 0.35 },
        { pos = { -960, 0 }, to = { -480, -831 }, radius = 170, vel = { 50, -87 }, drag = 0.35 },
        { pos = { -480, -831 }, to = { 480, -831 }, radius = 170, vel = { 100, 0 }, drag = 0.35 },
        { pos = { 480, -831 }, to = { 960, 0 }, radius = 170, vel = { 50, 87 }, drag = 0.35 },
      },
      structures = {
        { "site_core_gilt", 0, 0 }, { "site_gantry", 336, 244, 36 }, { "site_gantry", -128, 395, 108 },
        { "site_gantry", -415, 0, -180 }, { "site_gantry", -128, -395, -108 }, { "site_gantry", 336, -244, -36 },
        { "site_dolphin", 1220, 0 }, { "site_dolphin", 987, 717 }, { "site_dolphin", 377, 1160 },
        { "site_dolphin", -377, 1160 }, { "site_dolphin", -987, 717 }, { "site_dolphin", -1220, 0 },
        { "site_dolphin", -987, -717 }, { "site_dolphin", -377, -1160 }, { "site_dolphin", 377, -1160 },
        { "site_dolphin", 987, -717 },
      },
      loads = {
        { "wreck_yacht", 232, 8, 116 }, { "wreck_yacht", 64, 223, -172 }, { "wreck_gunboat", -195, 141, -120 },
        { "wreck_hospital", -222, -144, -70 }, { "wreck_courier", 71, -226, 12 },
      },
    },
  },
})
