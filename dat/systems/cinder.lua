local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Cinder",
  region = "The Foundries",
  description = "The Compact's oldest smelter, which can be seen from the next system on a busy day.",
  pos = { -10, -20 },
  links = { "bellows", "clinker", "harrow", "tailings" },
  faction = "compact",
  sky = galaxy.sky("foundries", 107),
  planets = {
    dividend = galaxy.planet("rust", {
      name = "Dividend", pos = { -500, -200 }, radius = 280, seed = 21,
      port = {
        description = "Once a year the Ore Compact pays out its profits here, in coin, from a hopper. Members file \z
          underneath with a regulation bucket. The rest of the time it is a quiet place of open pits and shuttered \z
          jewellers, where the chief trade after mining is the very slight stretching of buckets.",
        tags = { "mine", "mining_gear" },
        market = {
          ore = -0.7, alloys = -0.3, machinery = 0, medicine = 0.4,
          textiles = 0.4, grain = 0.6, spirits = 0.6, water = 0.7,
        },
        size = 1.2,
      },
    }),
  },
  stations = {
    cinder_works = {
      name = "Cinder Works", pos = { 450, 0 }, radius = 200, sprite = "gfx/stations/refinery.svg",
      port = {
        description = "If Number One furnace ever cools, it will set solid with the station inside it. Everything \z
          here follows from that. The Works buys any wreck at any hour, and in one lean winter it voted to feed in \z
          the canteen chairs. Members still eat standing up, and are proud of it.",
        tags = { "industry", "chandler", "tow_gear" },
        market = {
          alloys = -0.9, machinery = -0.4, ore = -0.1, volatiles = 0.4,
          electronics = 0.5, grain = 0.5, water = 0.8, scrap = 1,
        },
        size = 2.2,
        salvage = 1.2,
      },
    },
  },
  fields = {
    spoil = {
      name = "The Spoil", pos = { -700, -2350 }, radius = 850,
      objects = { small_rock = 12, ore_rock = 6, large_rock = 1 },
    },
    kindling = {
      name = "The Kindling", pos = { 2600, -600 }, radius = 550,
      objects = { hulk = 2, scout_wreck = 1, wreck_tug = 1, wreck_trawler = 1, wreck_ferry = 1 },
    },
  },
  traffic = {
    collier_hauler = galaxy.hauler("collier", "compact", { -700, -1000 }, { ore = 200 }),
    mule_hauler = galaxy.hauler("mule", "traders", { -250, -1250 }, { alloys = 15 }),
    miners = galaxy.miners({ -1300, -1200 }, { 100, -300 }, 2),
    patrol = galaxy.patrol("shrike", "compact", { 400, 750 }, 2),
  },
  sites = {
    -- Two streams run opposite ways, with just room to wait between them.
    the_races = {
      name = "The Races", bearing = 105, distance = 5900, radius = 1400, hard = true,
      description = "Two streams of hot ore, running opposite ways, with the breakdowns parked behind them.",
      advice = "Cross each stream just behind a lump, and aim upstream.",
      currents = {
        { pos = { 500, -950 }, to = { 500, 950 }, radius = 150, vel = { 0, 70 }, drag = 0.3 },
        { pos = { -50, 950 }, to = { -50, -950 }, radius = 150, vel = { 0, -70 }, drag = 0.3 },
      },
      structures = {
        { "site_ore_chute", 500, -1150, 90 }, { "site_ore_hopper", 500, 1100, 90 },
        { "site_ore_chute", -50, 1150, -90 }, { "site_ore_hopper", -50, -1100, -90 },
        { "site_slag_wall", -480, 800, 35 }, { "site_slag_wall", -480, -800, -35 }, { "site_slag_wall", -900, 400, 60 },
        { "site_slag_wall", -900, -400, -60 }, { "site_rock", -1090, 0 },
      },
      loads = {
        { "wreck_courier", 225, 620, 90 }, { "wreck_trawler", -520, 400, 20 }, { "wreck_tug", -540, -400, -40 },
        { "wreck_dredger", -850, 0, 90 },
      },
      spot = { pos = { -480, 0 }, heading = 0, radius = 70, mass = 450 },
    },
  },
})
