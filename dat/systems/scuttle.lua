local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Scuttle",
  region = "The Snarl",
  description = "The Wreckers' shipyard, and the anchorage of the largest thing they have made.",
  pos = { 59, -21 },
  links = { "hook", "rook" },
  faction = "wreckers",
  sky = galaxy.sky("snarl", 135),
  planets = {
    bilge = galaxy.planet("gas", {
      name = "Bilge", pos = { 50, 1100 }, radius = 480, seed = 718, sea = "#6c6428", air = "#b8b060",
    }),
  },
  stations = {
    cut_and_shut = {
      name = "Cut and Shut", pos = { -400, 50 }, radius = 190, sprite = "gfx/stations/drydock.svg",
      port = {
        description = "Pick a front half from the left-hand rack and a back half from the right. The welders can \z
          have them joined by morning, under whichever name is less wanted by the Guild. Some of the results fly \z
          remarkably well. Others have two galleys and no lavatory, so walk through before you pay.",
        tags = { "den", "industry", "wrecker_yard", "black_market", "armoury" },
        market = {
          machinery = -0.6, ore = 0.5, grain = 0.6, spirits = 0.6,
          scrap = 0.7, volatiles = 0.8, alloys = 0.9,
        },
        size = 1.2,
        salvage = 1.3,
        escorts = { "tick", "magpie", "jackdaw" },
      },
    },
  },
  fields = {
    other_halves = {
      name = "The Other Halves", pos = { -800, -1900 }, radius = 900,
      objects = {
        hulk = 3, scout_wreck = 2, tanker_wreck = 1, warship_wreck = 1, wreck_gunboat = 2, wreck_freighter = 1,
        wreck_tug = 2, barge_string = 1,
      },
    },
  },
  traffic = {
    hauler = galaxy.hauler("wherry", "wreckers", { -1650, 550 }, { machinery = 20 }),
    tug = galaxy.rival("bollard", "wreckers", { -750, -700 }, { -550, -350 }, "cut_and_shut"),
    patrol = galaxy.patrol("carrion", "wreckers", { 700, -150 }),
    jackdaw = galaxy.pirates("jackdaw", { -2200, 2800 }),
    ticks = galaxy.pirates("tick", { -2350, 3400 }, 3),
  },
  sites = {
    -- The slip launches even the heaviest load for nothing, straight at a tooth that the fog hides until late.
    the_slipway = {
      name = "The Slipway", bearing = 320, distance = 5900, radius = 1500, hard = true,
      description = "New ships are launched from here, blind and at speed. The rock at the bottom keeps both racks \z
        stocked.",
      advice = "Ride the slip out, and pull hard to one side at the lamps. A rock lies dead ahead.",
      fog = { { radius = 1500, sight = 450 } },
      currents = { { pos = { -650, 0 }, to = { 450, 0 }, radius = 170, vel = { 95, 0 }, drag = 0.5 } },
      structures = {
        { "site_scrap_boom", -180, 270, 0 }, { "site_scrap_boom", -180, -270, 0 }, { "site_scrap_boom", 110, 630, 90 },
        { "site_scrap_boom", 110, -630, 90 }, { "site_scrap_boom", -230, 960, 0 }, { "site_scrap_boom", -230, -960, 0 },
        { "site_false_lamp", 450, 300 }, { "site_false_lamp", 450, -300 }, { "site_tooth", 1080, 0, 180 },
      },
      loads = {
        { "wreck_tug", 950, 600, 200 }, { "wreck_trawler", -600, 620, 0 }, { "wreck_dredger", -150, 620, 0 },
        { "wreck_gunboat", -600, -620, 180 }, { "wreck_freighter", -180, -620, 180 }, { "wreck_liner", -1120, 0, 0 },
      },
    },
  },
})
