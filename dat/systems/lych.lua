local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Lych",
  region = "The Graves",
  description = "The first of the wreck fields, and the most picked over.",
  pos = { 21, -1 },
  links = { "knell", "ossuary", "verge" },
  faction = "salvors",
  sky = galaxy.sky("graves", 120),
  planets = {
    yew = galaxy.planet("moor", { name = "Yew", pos = { 300, 1350 }, radius = 220, seed = 584 }),
  },
  stations = {
    lost_property = {
      name = "Lost Property", pos = { 600, 300 }, radius = 150, sprite = "gfx/stations/spindle.svg",
      port = {
        description = "Whatever is found in a wreck and is not ship comes here to be labelled. There are twelve \z
          decks of it, mostly spectacles. The clerks write to the next of kin every spring, and a few times a year \z
          somebody old gets off the shuttle, is shown to a shelf, and says yes, that was his.",
        tags = { "frontier" },
        market = {
          scrap = -0.6, textiles = -0.4, electronics = -0.2, alloys = 0,
          machinery = 0.2, spirits = 0.4, water = 0.4, grain = 0.6,
        },
        size = 0.8,
        salvage = 0.9,
      },
    },
  },
  fields = {
    leavings = {
      name = "The Leavings", pos = { 2200, 1150 }, radius = 850,
      objects = {
        lifeboat = 2, scout_wreck = 2, hulk = 2, fuel_tank = 2, wreck_ferry = 2, wreck_tug = 1, wreck_trawler = 1,
        wreck_survey = 1, wreck_hospital = 1,
      },
    },
  },
  traffic = {
    hauler = galaxy.hauler("mule", "traders", { -300, -1250 }, { scrap = 40 }),
    tug = galaxy.rival("capstan", "salvors", { 1050, 600 }, { 650, 700 }, "lost_property"),
    patrol = galaxy.patrol("shrike", "salvors", { -1100, -850 }),
    tick = galaxy.pirates("tick", { -2950, 4250 }),
  },
  sites = {
    -- A belt runs round the hub through three chambers, and the one good wreck is left in the furthest.
    the_carousel = {
      name = "The Carousel", bearing = 280, distance = 5500, radius = 1200, hard = true,
      description = "The baggage hall of a wheel station, where the belt is still going round. Everything within \z
        easy reach has been claimed.",
      advice = "Reel in short, and follow the belt round the hub. Leave by either gap in the rim.",
      currents = {
        { pos = { -345, 0 }, to = { -200, -310 }, radius = 100, vel = { 11, -23 }, drag = 0.3 },
        { pos = { -70, -375 }, to = { 345, -200 }, radius = 100, vel = { 23, 10 }, drag = 0.3 },
      },
      structures = { { "hulk_ring", 0, 0, -150 }, { "site_ribs", -465, -915, -30 } },
      loads = {
        { "wreck_launch", 350, 270, 20 }, { "wreck_yacht", 570, 615, 70 }, { "wreck_hospital", -20, 440, -210 },
      },
      spot = { pos = { -245, 310 }, heading = -120, radius = 52, mass = 400 },
    },
  },
})
