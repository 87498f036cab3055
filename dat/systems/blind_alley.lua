local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Blind Alley",
  region = "The Snarl",
  description = "The home of the only person in the Snarl who was christened Smith. He came here to get away from \z
    the callers.",
  pos = { 43, -35 },
  hidden = true,
  links = { "nettle" },
  sky = galaxy.sky("snarl", 138),
  planets = {
    mon_repos = galaxy.planet("moor", { name = "Mon Repos", pos = { -450, -500 }, radius = 200, seed = 742 }),
  },
  sites = {
    -- The fog is too thick to steer by, but a slow draught runs the whole length of the switchback to its gate.
    the_garden_path = {
      name = "The Garden Path", bearing = 330, distance = 3200, radius = 1900, hard = true,
      description = "Everybody who ever learned which Smith they wanted came up here to see him. The last brought a \z
        cruiser. He was out.",
      advice = "You will see almost nothing. A slow current runs to the gate, so go where it goes.",
      fog = { { radius = 1900, sight = 280 } },
      currents = {
        { pos = { -640, -380 }, to = { -640, 640 }, radius = 100, vel = { 0, 25 }, drag = 0.25 },
        { pos = { -640, 640 }, to = { 0, 640 }, radius = 100, vel = { 25, 0 }, drag = 0.25 },
        { pos = { 0, 640 }, to = { 0, -640 }, radius = 100, vel = { 0, -25 }, drag = 0.25 },
        { pos = { 0, -640 }, to = { 640, -640 }, radius = 100, vel = { 25, 0 }, drag = 0.25 },
        { pos = { 640, -640 }, to = { 640, 640 }, radius = 100, vel = { 0, 25 }, drag = 0.25 },
        { pos = { 640, 640 }, to = { 1250, 640 }, radius = 100, vel = { 25, 0 }, drag = 0.25 },
      },
      structures = {
        { "site_scrap_boom", -1000, -640, 90 }, { "site_scrap_boom", -1000, 0, 90 },
        { "site_scrap_boom", -1000, 640, 90 }, { "site_scrap_boom", -640, 1000, 0 }, { "site_scrap_boom", 0, 1000, 0 },
        { "site_scrap_boom", 640, 1000, 0 }, { "site_scrap_boom", -640, -1000, 0 }, { "site_scrap_boom", 0, -1000, 0 },
        { "site_scrap_boom", 640, -1000, 0 }, { "site_scrap_boom", -320, -640, 90 }, { "site_scrap_boom", -320, 0, 90 },
        { "site_scrap_boom", 320, 0, 90 }, { "site_scrap_boom", 320, 640, 90 }, { "site_scrap_boom", 1000, -640, 90 },
        { "site_scrap_boom", 1000, 0, 90 }, { "site_false_lamp", 1080, 370 }, { "site_false_lamp", 1080, 950 },
      },
      loads = {
        { "wreck_gunboat", 850, -200, 90 }, { "tanker_wreck", 200, -850, 0 }, { "warship_wreck", -200, 860, 0 },
        { "warship_wreck", -850, 200, 90 }, { "wreck_cruiser", -660, -740, 0 },
      },
      spot = { pos = { -20, -200 }, heading = -90, radius = 58, mass = 400 },
    },
  },
})
