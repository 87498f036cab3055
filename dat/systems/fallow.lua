local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Fallow",
  region = "The Hearth",
  description = "Corn and sheep, on the road to the Long Market. Livestock has right of way.",
  pos = { -10, 4 },
  links = { "alder", "meridian" },
  faction = "traders",
  sky = galaxy.sky("hearth", 102),
  planets = {
    long_acre = galaxy.planet("farm", {
      name = "Long Acre", pos = { 650, 300 }, radius = 380, seed = 325, sea_level = 0.36,
      port = {
        description = "One field runs the whole way round the equator. The combines follow the ripening westward \z
          and take a year to get back, with the school, the chapel and the pub towed along behind. Ask the tower \z
          where the town is today, and land a little ahead of it.",
        tags = { "farm" },
        market = {
          grain = -1, spirits = -0.3, electronics = 0, alloys = 0.3,
          water = 0.3, machinery = 0.7, volatiles = 0.7,
        },
        size = 1.5,
      },
    }),
  },
  stations = {
    drovers_rest = {
      name = "Drovers' Rest", pos = { -300, -300 }, radius = 140, sprite = "gfx/stations/spindle.svg",
      port = {
        description = "Sheep change ships here, ten thousand in a good week. They take to weightlessness calmly, \z
          like people in a warm bath. The dogs have learned to bank off the walls and are worth the trip on their \z
          own. Wool is sold by the bale on the lower deck, where it collects in the filters anyway.",
        tags = { "farm" },
        market = { textiles = -0.7, grain = -0.3, medicine = 0.3, machinery = 0.4, water = 0.5 },
        size = 0.8,
      },
    },
  },
  traffic = {
    barge_hauler = galaxy.hauler("barge", "traders", { -1100, 700 }, { textiles = 65 }),
    mule_hauler = galaxy.hauler("mule", "traders", { 150, -1450 }, { grain = 40 }),
    ferry = galaxy.ferry("coracle", "traders", { -50, 1250 }, { textiles = 4 }),
    patrol = galaxy.patrol("harrier", "guild", { -1150, -350 }),
  },
  sites = {
    -- This is a slalom between three hurdles, and each pen back is one more turn.
    the_hurdles = {
      name = "The Hurdles", bearing = 40, distance = 5750, radius = 1300,
      description = "Pens for ships that were waiting for the sheep to cross. In a good week the sheep do not stop \z
        crossing.",
      advice = "Reel in short, and swing wide round the end of each hurdle.",
      currents = { { radius = 1250, drag = 0.08 } },
      structures = {
        { "site_breakwater", -680, 620, 0 }, { "site_breakwater", 0, 620, 0 }, { "site_breakwater", 680, 620, 0 },
        { "site_breakwater", -680, -620, 0 }, { "site_breakwater", 0, -620, 0 }, { "site_breakwater", 680, -620, 0 },
        { "site_breakwater", -1030, 300, 90 }, { "site_breakwater", -1030, -300, 90 },
        { "site_breakwater", -420, 330, 90 }, { "site_breakwater", 170, -330, 90 }, { "site_breakwater", 760, 330, 90 },
      },
      loads = {
        { "wreck_launch", 480, -400, 70 }, { "dumb_barge", 450, 440, 10 }, { "wreck_courier", -230, 460, 150 },
        { "wreck_ferry", -850, -430, 40 }, { "wreck_water", -760, 380, 80 },
      },
      spot = { pos = { -130, 190 }, heading = -70, radius = 60, mass = 400 },
    },
  },
})
