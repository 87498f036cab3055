local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Verge",
  region = "The Hearth",
  description = "The last tidy system before the Graves. Everything that comes home on a line comes through here.",
  pos = { 10, 3 },
  links = { "alder", "lych", "stile", "tithe" },
  faction = "guild",
  sky = galaxy.sky("hearth", 101),
  planets = {
    kerb = galaxy.planet("rock", { name = "Kerb", pos = { -300, -150 }, radius = 190, seed = 565 }),
  },
  stations = {
    verge_station = {
      name = "Verge Station", pos = { 550, 500 }, radius = 160, sprite = "gfx/stations/spindle.svg",
      port = {
        description = "Every wreck towed in from the Graves passes the window of the Verge canteen, where the \z
          retired tug pilots sit. They hold up cards, marked out of ten. Nothing grows on the station and the bread \z
          comes in by ship, so a hold full of grain will get you a good price and, it is said, an extra half mark.",
        tags = { "frontier", "chandler", "armoury" },
        market = { scrap = -0.5, alloys = -0.2, machinery = 0, volatiles = 0, spirits = 0.3, water = 0.5, grain = 1 },
        size = 1.2,
        salvage = 1.05,
      },
    },
  },
  fields = {
    lay_by = {
      name = "The Lay-by", pos = { 1950, -2000 }, radius = 650,
      objects = {
        lifeboat = 1, scout_wreck = 2, hulk = 1, fuel_tank = 2, wreck_launch = 1, wreck_courier = 1,
        wreck_trawler = 1, wreck_gunboat = 1,
      },
    },
  },
  traffic = {
    mule_hauler = galaxy.hauler("mule", "traders", { -650, 1900 }, { scrap = 40 }),
    wherry_hauler = galaxy.hauler("wherry", "traders", { 750, -250 }, { alloys = 30 }),
    patrol = galaxy.patrol("harrier", "guild", { -1050, -200 }, 2),
    -- New pilots learn to salvage here, so this one starts late and stops early.
    tug = galaxy.rival("capstan", "salvors", { 1500, 300 }, { 1500, 300 }, "verge_station", { wait = 90, quota = 2 }),
  },
  sites = {
    -- Two tides cross the course in opposite directions, and each sets a load at the next gate's fender.
    the_practical = {
      name = "The Practical", bearing = 150, distance = 5750, radius = 1350,
      description = "A test course, laid out where the canteen can see it. The candidates who scored under four are \z
        still on it.",
      advice = "Each tide sets you sideways. Aim upstream of the gate that follows it.",
      currents = {
        { pos = { -820, 0 }, radius = 380, drag = 0.12 },
        { pos = { -190, -350 }, to = { -190, 350 }, radius = 220, vel = { 0, 40 }, drag = 0.2 },
        { pos = { 540, 350 }, to = { 540, -350 }, radius = 220, vel = { 0, -40 }, drag = 0.2 },
      },
      structures = {
        { "site_breakwater_bend", -1020, 0, 90 }, { "site_breakwater", -640, 480, 25 },
        { "site_breakwater", -640, -480, -25 }, { "site_breakwater", 30, 630, 0 }, { "site_breakwater", 30, -630, 0 },
        { "site_breakwater", 700, 630, 0 }, { "site_breakwater", 700, -630, 0 }, { "site_crib", 130, 290, 90 },
        { "site_crib", 130, 500, 90 }, { "site_crib", 130, -290, 90 }, { "site_crib", 130, -500, 90 },
        { "site_crib", 900, 290, 90 }, { "site_crib", 900, 500, 90 }, { "site_crib", 900, -290, 90 },
        { "site_crib", 900, -500, 90 },
      },
      loads = {
        { "wreck_launch", 1120, 330, 50 }, { "wreck_courier", -600, -290, 20 }, { "wreck_tug", -640, 290, -30 },
        { "wreck_gunboat", -950, -130, 70 }, { "wreck_hospital", -930, 130, 60 },
      },
      spot = { pos = { -640, 0 }, heading = 0, radius = 70, mass = 450 },
    },
  },
})
