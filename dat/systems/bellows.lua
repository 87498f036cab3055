local galaxy = require("galaxy")

return {
  name = "Bellows",
  region = "The Foundries",
  description = "A gas giant that fuels the Foundries, and the seat of what the Compact refuses to call its \z
    government.",
  pos = { -22, -15 },
  links = { "cinder", "quench", "tally" },
  faction = "compact",
  sky = galaxy.sky("foundries", 110),
  planets = {
    old_puff = galaxy.planet("gas", { name = "Old Puff", pos = { -850, 950 }, radius = 560, seed = 74 }),
  },
  stations = {
    ladle = {
      name = "The Ladle", pos = { -300, -100 }, radius = 170, sprite = "gfx/stations/refinery.svg",
      port = {
        description = "A scoop goes down into the gas giant on ninety kilometres of cable and comes up full at \z
          noon. Enough helium leaks into the air supply to make every voice aboard sound like a duckling's. The \z
          foremen are enormous, scarred and quick to take offence, so get your laughing done before you open the \z
          hatch.",
        tags = { "industry", "mine" },
        market = { volatiles = -1, alloys = 0.1, ore = 0.2, water = 0.3, grain = 0.4, textiles = 0.5, spirits = 0.7 },
        size = 1.4,
      },
    },
    quorum = {
      name = "Quorum", pos = { 1250, 750 }, radius = 180, sprite = "gfx/stations/ring.svg",
      port = {
        description = "The Ore Compact has no leader, only a hat. It is drawn by lot each Monday, and whoever gets \z
          it commands nine hundred ships until Sunday night. The present treaty with the Guild was negotiated by a \z
          boiler cleaner and is thought the toughest ever signed. See who is wearing it before you are rude to \z
          anybody.",
        tags = { "city", "industry", "compact_yard", "armoury" },
        market = {
          machinery = -0.7, alloys = -0.3, ore = -0.2, water = 0.4, spirits = 0.5,
          medicine = 0.6, grain = 0.7, textiles = 0.7, electronics = 0.9,
        },
        size = 2,
        escorts = { "shrike" },
      },
    },
  },
  fields = {
    sparks = {
      name = "The Sparks", pos = { -1100, -2050 }, radius = 700,
      objects = { small_rock = 8, ice_rock = 5, fuel_tank = 3 },
    },
  },
  traffic = {
    collier_hauler = galaxy.hauler("collier", "compact", { 800, 1950 }, { ore = 200 }),
    wherry_hauler = galaxy.hauler("wherry", "traders", { -2050, -400 }, { volatiles = 50 }),
    ferry = galaxy.ferry("coracle", "compact", { -950, -250 }, { machinery = 2 }),
    miners = galaxy.miners({ -1600, -1150 }, { -750, -200 }),
    patrol = galaxy.patrol("shrike", "compact", { -450, -650 }, 2),
  },
}
