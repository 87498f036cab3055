local galaxy = require("galaxy")

return {
  name = "Snuff",
  region = "The Lamps",
  description = "The last star on the chart.",
  pos = { 61, 26 },
  links = { "taper" },
  faction = "lamplighters",
  sky = galaxy.sky("lamps", 130),
  planets = {
    ash = galaxy.planet("rock", { name = "Ash", pos = { 150, 450 }, radius = 150, seed = 330 }),
  },
  stations = {
    outermost = {
      name = "Outermost", pos = { 300, -750 }, radius = 130, sprite = "gfx/stations/lighthouse.svg",
      port = {
        description = "The lamp here faces outward, away from every star that has a name. Two keepers tend it, in \z
          case somebody should be coming the other way. They have no idea who that would be, but the spare room is \z
          aired and the bed made up. You may have the sofa.",
        tags = { "research", "frontier", "laboratory" },
        market = {
          electronics = -0.7, volatiles = -0.7, water = -0.3, spirits = 0.7,
          textiles = 0.9, grain = 1, machinery = 1,
        },
        size = 0.4,
        salvage = 0.8,
      },
    },
  },
  fields = {
    doorstep = {
      name = "The Doorstep", pos = { -950, -2350 }, radius = 700,
      objects = { ice_rock = 10, large_rock = 1 },
    },
  },
  traffic = {
    hauler = galaxy.hauler("swift", "lamplighters", { 1400, -550 }, { electronics = 3 }),
  },
}
