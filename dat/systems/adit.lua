local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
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
  sites = {
    -- The only road out is shared with an oncoming stream, and the deepest stall is on the far side of it.
    the_long_drift = {
      name = "The Long Drift", bearing = 260, distance = 5750, radius = 1400, hard = true,
      description = "A gallery that was brought up whole with the rest of the moon. Nobody has told the conveyor.",
      advice = "Ore comes down the gallery at you. Keep to the clear side, on a short line.",
      currents = { { pos = { 950, 110 }, to = { -900, 110 }, radius = 130, vel = { -70, 0 }, drag = 0.3 } },
      structures = {
        { "site_ore_chute", 1150, 110, -180 }, { "site_ore_hopper", -1050, 110, -180 },
        { "site_slag_wall", 650, -330, 0 }, { "site_slag_wall", 100, -330, 0 }, { "site_slag_wall", -380, -510, 42 },
        { "site_slag_wall", -830, -560, -35 }, { "site_slag_wall", -1090, -200, -75 },
        { "site_slag_wall", 650, 400, 0 }, { "site_slag_wall", 100, 400, 0 }, { "site_slag_wall", -380, 570, -42 },
        { "site_slag_wall", -860, 570, 42 }, { "site_rock", 380, -260 },
      },
      loads = {
        { "wreck_tug", 700, -170, 0 }, { "ore_rock", -850, -300, 0 }, { "wreck_trawler", -600, -520, 20 },
        { "wreck_dredger", -620, 480, 0 },
      },
      spot = { pos = { -520, -230 }, heading = 20, radius = 60, mass = 400 },
    },
  },
})
