local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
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
  sites = {
    -- The stream fills the one way out and runs toward home, so a load must ride it and step off before the hopper.
    the_blowpipe = {
      name = "The Blowpipe", bearing = 45, distance = 5750, radius = 1400, hard = true,
      description = "The Compact voted to have its ore blown through a nozzle. It was a glassblower's week for the \z
        hat.",
      advice = "Join the stream behind a lump and keep pace. Pull aside before the hopper.",
      currents = { { pos = { -950, 0 }, to = { 1000, 0 }, radius = 170, vel = { 70, 0 }, drag = 0.3 } },
      structures = {
        { "site_ore_chute", -1150, 0, 0 }, { "site_ore_hopper", 1150, 0, 0 }, { "site_slag_wall", 100, 290, 0 },
        { "site_slag_wall", -380, 520, -50 }, { "site_slag_wall", -810, 620, 32 }, { "site_slag_wall", -1110, 300, 70 },
        { "site_slag_wall", 100, -290, 0 }, { "site_slag_wall", -380, -520, 50 }, { "site_slag_wall", -810, -620, -32 },
        { "site_slag_wall", -1110, -300, -70 },
      },
      loads = {
        { "fuel_tank", -830, 300, 40 }, { "wreck_ferry", -560, 480, 0 }, { "tanker_wreck", -660, -470, 0 },
        { "wreck_courier", -900, -280, 30 },
      },
      spot = { pos = { -540, 280 }, heading = -20, radius = 60, mass = 400 },
    },
  },
})
