local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Gallows",
  region = "The Snarl",
  description = "Nobody's system, with a public house in it. Trouble is expected to wait outside, and does.",
  pos = { 53, 1 },
  links = { "hook", "ninth", "pall", "tangle" },
  sky = galaxy.sky("snarl", 132),
  planets = {
    drop = galaxy.planet("rust", { name = "The Drop", pos = { -500, 300 }, radius = 240, seed = 882 }),
  },
  stations = {
    last_orders = {
      name = "Last Orders", pos = { 150, -550 }, radius = 170, sprite = "gfx/stations/den.svg",
      port = {
        description = "The landlord rang the bell on the night of the Dark and then had not the heart to put \z
          anyone out, so it has been drinking-up time for sixty years. No flag flies here and no warrant runs. \z
          Wreckers, Guild deserters and the odd Lamplighter share the one long table, with their guns in the \z
          umbrella stand.",
        tags = { "den", "frontier", "black_market", "chandler" },
        market = {
          scrap = -0.5, machinery = -0.2, electronics = -0.1, textiles = 0.3,
          water = 0.6, medicine = 0.7, grain = 0.8, spirits = 0.9,
        },
        size = 1,
        salvage = 1,
        escorts = { "tick", "magpie" },
      },
    },
  },
  fields = {
    empties = {
      name = "The Empties", pos = { 850, 1750 }, radius = 800,
      objects = {
        fuel_tank = 4, hulk = 2, scout_wreck = 1, tanker_wreck = 1, wreck_gunboat = 2, wreck_courier = 2,
        wreck_freighter = 1,
      },
    },
  },
  traffic = {
    hauler = galaxy.hauler("mule", "wreckers", { -600, 1300 }, { scrap = 40 }),
    magpies = galaxy.pirates("magpie", { -2800, 2950 }, 2),
    ticks = galaxy.pirates("tick", { -3100, 2500 }, 2),
  },
  sites = {
    -- A whirl runs unseen round the middle: one side of it carries a load home, and the other carries it back in.
    closing_time = {
      name = "Closing Time", bearing = 35, distance = 5900, radius = 1500, hard = true,
      description = "The fog behind the public house, where those who have had enough are put out. It really is \z
        going round.",
      advice = "The fog turns anticlockwise. Go round with it, and pull out at the two lamps.",
      fog = { { radius = 1500, sight = 480 } },
      currents = {
        { pos = { 485, 280 }, to = { 0, 560 }, radius = 170, vel = { -48, 27 }, drag = 0.3 },
        { pos = { 0, 560 }, to = { -485, 280 }, radius = 170, vel = { -48, -27 }, drag = 0.3 },
        { pos = { -485, 280 }, to = { -485, -280 }, radius = 170, vel = { 0, -55 }, drag = 0.3 },
        { pos = { -485, -280 }, to = { 0, -560 }, radius = 170, vel = { 48, -27 }, drag = 0.3 },
        { pos = { 0, -560 }, to = { 485, -280 }, radius = 170, vel = { 48, 27 }, drag = 0.3 },
        { pos = { 485, -280 }, to = { 485, 280 }, radius = 170, vel = { 0, 55 }, drag = 0.3 },
      },
      structures = {
        { "site_tooth", 130, 0, 250 }, { "site_tooth", -40, 190, 20 }, { "site_scrap_boom", 535, 760, 145 },
        { "site_scrap_boom", 395, -845, 25 }, { "site_tooth", -245, 920, 80 }, { "site_tooth", -400, -860, 140 },
        { "site_false_lamp", 950, 330 }, { "site_false_lamp", 850, -480 },
      },
      loads = {
        { "wreck_yacht", 650, -1000, 200 }, { "wreck_gunboat", -850, 550, 70 }, { "wreck_water", -1200, 200, 120 },
        { "tanker_wreck", -150, -130, 140 },
      },
      spot = { pos = { -950, -150 }, heading = -50, radius = 70, mass = 450 },
    },
  },
})
