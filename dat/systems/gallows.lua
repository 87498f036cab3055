local galaxy = require("galaxy")

return {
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
}
