local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Cenotaph",
  region = "The Graves",
  description = "The navy lit a flame here for a squadron lost with no trace, on the very spot. Then the squadron \z
    came back, on the very spot.",
  pos = { 40, 11 },
  hidden = true,
  links = { "pall" },
  sky = galaxy.sky("graves", 127),
  planets = {
    absent_friends = galaxy.planet("ice", { name = "Absent Friends", pos = { 500, -450 }, radius = 260, seed = 348 }),
  },
  sites = {
    -- The open avenue burns a line, so each load makes a dash from the flame to the covered deck of a carrier.
    the_eternal_flame = {
      name = "The Eternal Flame", bearing = 80, distance = 3400, radius = 2300, hard = true,
      description = "The only war memorial to have been struck by everybody named on it. The flame has not so much \z
        as flickered.",
      advice = "The flame burns your line. Make for a carrier, and tow out along its shaded deck.",
      heat = { { pos = { -450, 0 }, radius = 2100, rate = 0.045 } },
      structures = {
        { "site_great_lamp", -450, 0 }, { "hulk_carrier", 900, 700, 0 }, { "hulk_carrier", 900, -700, 180 },
        { "hulk_ring", -1550, 0, 90 }, { "site_ribs", -400, 620, 0 }, { "site_ribs", -400, -620, 0 },
      },
      loads = {
        { "wreck_gunboat", -400, 800, 0 }, { "warship_wreck", -400, -820, 0 }, { "wreck_power", 930, -505, 0 },
        { "warship_wreck", -130, 0, 90 }, { "wreck_cruiser", -1000, 850, 40 }, { "wreck_cruiser", -1000, -850, -40 },
      },
      spot = { pos = { 250, 850 }, heading = 0, radius = 58, mass = 400 },
    },
  },
})
