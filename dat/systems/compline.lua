local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Compline",
  region = "The Lamps",
  description = "The order kept a second clock here, to check the first. It lost eleven seconds, and they put out \z
    the beacon rather than say which was right.",
  pos = { 10, 33 },
  hidden = true,
  links = { "matins" },
  sky = galaxy.sky("lamps", 173),
  planets = {
    second_opinion = galaxy.planet("ice", { name = "Second Opinion", pos = { 700, -700 }, radius = 180, seed = 274 }),
  },
  sites = {
    -- The lamp is also a well, and shades cap the shadows of the best wrecks, so a lift must step into the light.
    the_other_clock = {
      name = "The Other Clock", bearing = 160, distance = 2400, radius = 2000, hard = true,
      description = "The second pendulum was lit for night work, and the lamp was wound until it had a pull of its \z
        own.",
      advice = "Lift inside the shadow, cool the line under the next shade, and step round it quickly.",
      wells = { { radius = 620, gravity = 24, reach = 1900 } },
      heat = { { radius = 2000, rate = 0.085 } },
      structures = {
        { "site_great_lamp", 0, 0 }, { "site_shade_small", 260, 450, 150 }, { "site_shade_small", -520, 0, -90 },
        { "site_shade_small", 260, -450, 30 }, { "site_shade", 1020, 0, 90 }, { "site_shade", 510, 883, 150 },
        { "site_shade", -510, 883, -150 }, { "site_shade", -1020, 0, -90 }, { "site_shade", -510, -883, -30 },
        { "site_shade", 510, -883, 30 }, { "site_shade", -740, 1282, -150 }, { "site_shade", -1480, 0, -90 },
        { "site_shade", -740, -1282, -30 },
      },
      loads = {
        { "wreck_survey", 297, 486, 126 }, { "wreck_gunboat", 275, -473, 39 }, { "prize_pendulum_bob", -579, 0, -90 },
        { "wreck_freighter", -535, 926, -151 }, { "wreck_power", -532, -928, -25 },
      },
      spot = { pos = { 1068, 0 }, heading = 90, radius = 55, mass = 330 },
    },
  },
})
