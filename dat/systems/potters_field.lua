local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Potter's Field",
  region = "The Graves",
  description = "Ships that nobody claimed were sent here, to a man with one tug. When the beacon failed he was not \z
    told to stop.",
  pos = { 26, -24 },
  hidden = true,
  links = { "barrow" },
  sky = galaxy.sky("graves", 126),
  planets = {
    clay = galaxy.planet("rust", { name = "Long Service", pos = { -500, 400 }, radius = 230, seed = 611 }),
  },
  sites = {
    -- Four hulks wall a yard whose two doors are narrow, so its great wrecks are best cut up first.
    the_common_grave = {
      name = "The Common Grave", bearing = 250, distance = 3300, radius = 2000, hard = true,
      description = "He walled it with the four largest and laid the rest inside, all facing the same way. At the \z
        end of the row is a tug, very neatly parked.",
      advice = "Cut the great wrecks up. The near door is crooked, and the side door is straight.",
      structures = {
        { "hulk_dreadnought", 1130, 0, 90 }, { "hulk_freighter", 0, 1200, 0 }, { "hulk_liner", -1130, 0, 90 },
        { "hulk_carrier", 0, -1230, 180 }, { "site_ribs", 980, 900, 135 }, { "site_ribs", -980, 900, 45 },
        { "site_ribs", -980, -940, 135 }, { "site_ribs", 980, -900, 45 },
      },
      loads = {
        { "wreck_ark", -400, 480, 0 }, { "wreck_liner", -450, 120, 0 }, { "wreck_cruiser", -430, -190, 0 },
        { "tanker_wreck", 380, 480, 0 }, { "wreck_hospital", 350, -500, 0 }, { "wreck_tug", -560, -520, 0 },
      },
      spot = { pos = { 450, -100 }, heading = 0, radius = 58, mass = 400 },
    },
  },
})
