local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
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
  sites = {
    -- The beam has no shade in it, but a draught will carry a loose wreck round into the dark behind the hood.
    the_porch_light = {
      name = "The Porch Light", bearing = 88, distance = 6200, radius = 1900, hard = true,
      description = "It is left on for whoever may be out there. So far it has brought in only people from this side.",
      advice = "Pull a wreck into the stream and let go. Hook it again in the dark behind the hood.",
      currents = {
        { pos = { -720, -520 }, to = { -720, 380 }, radius = 150, vel = { 0, 80 }, drag = 0.7 },
        { pos = { -660, 560 }, to = { 380, 680 }, radius = 190, vel = { 79, 9 }, drag = 0.7 },
        { pos = { 700, 700 }, radius = 300, drag = 0.5 },
      },
      heat = { { pos = { 100, 0 }, radius = 1800, rate = 0.17 } },
      structures = {
        { "site_great_lamp", 100, 0 }, { "site_shade", 259, -254, 32 }, { "site_shade", 400, 0, 90 },
        { "site_shade", 259, 254, 148 },
      },
      loads = {
        { "wreck_courier", -330, 230, 40 }, { "wreck_survey", -400, -260, 100 }, { "wreck_power", -1020, -330, 80 },
        { "wreck_hospital", -1030, 200, 60 },
      },
      spot = { pos = { -440, 0 }, heading = 90, radius = 60, mass = 400 },
    },
  },
})
