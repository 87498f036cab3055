local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Harrow",
  region = "The Hearth",
  description = "One wet planet, and a queue of tankers from the Foundries.",
  pos = { -3, -10 },
  links = { "alder", "cinder", "tithe" },
  faction = "guild",
  sky = galaxy.sky("hearth", 104),
  planets = {
    sluice = galaxy.planet("ocean", {
      name = "Sluice", pos = { 100, 750 }, radius = 350, seed = 390, clouds = 0.72,
      port = {
        description = "It rains on Sluice for all but six days of the year. The pumps that keep the landing field \z
          above water fill tankers as a sideline, and the sideline pays for the government. When the sun does come \z
          out a siren goes, the courts adjourn, and the entire population hangs out its washing.",
        tags = { "farm" },
        market = {
          water = -1, grain = -0.7, medicine = -0.1, ore = 0.2,
          alloys = 0.3, machinery = 0.5, textiles = 0.5,
        },
        size = 1.4,
      },
    }),
    bucket = galaxy.planet("ice", { name = "Bucket", pos = { 600, -350 }, radius = 130, seed = 174 }),
  },
  fields = {
    hailstones = {
      name = "The Hailstones", pos = { -2100, 1750 }, radius = 700,
      objects = { ice_rock = 9, small_rock = 5 },
    },
  },
  traffic = {
    barge_hauler = galaxy.hauler("barge", "traders", { 1750, -250 }, { water = 240 }),
    mule_hauler = galaxy.hauler("mule", "compact", { -300, -2150 }, { grain = 40 }),
    patrol = galaxy.patrol("harrier", "guild", { 1400, 450 }),
  },
  sites = {
    -- The straight way out is against the flow, and the way that runs with it is round a corner.
    the_sluices = {
      name = "The Sluices", bearing = 300, distance = 5750, radius = 1350,
      description = "Where the tankers queue. Some have been here so long that they have been overtaken by their own \z
        replacements.",
      advice = "The middle channel runs against you. The side channel will carry a load out.",
      currents = {
        { pos = { -520, 200 }, radius = 520, drag = 0.12 },
        { pos = { 60, 0 }, to = { 700, 0 }, radius = 190, vel = { -45, 0 }, drag = 0.25 },
        { pos = { -60, -510 }, to = { 850, -440 }, radius = 200, vel = { 45, 4 }, drag = 0.2 },
      },
      structures = {
        { "site_breakwater", 250, 230, 0 }, { "site_breakwater", 250, -230, 0 }, { "site_breakwater", -100, 560, 90 },
        { "site_breakwater", -450, 900, 0 }, { "site_breakwater", -880, 580, 75 }, { "site_breakwater", -970, -80, 90 },
        { "site_breakwater", -690, -600, -42 }, { "site_breakwater", -90, -800, 5 },
        { "site_breakwater", 560, -720, 10 },
      },
      loads = {
        { "wreck_yacht", -330, 330, 60 }, { "wreck_tug", -790, -100, 100 }, { "wreck_trawler", -330, 700, 0 },
        { "wreck_water", -660, 640, 70 },
      },
      spot = { pos = { -560, 130 }, heading = 0, radius = 70, mass = 450 },
    },
  },
})
