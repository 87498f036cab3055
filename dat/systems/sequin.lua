local galaxy = require("galaxy")

return {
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
}
