local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Alder",
  region = "The Hearth",
  description = "A wheel, a wheat planet and plenty of room to make mistakes. Most tug pilots start here.",
  pos = { 0, 0 },
  links = { "fallow", "harrow", "pippin", "verge" },
  faction = "guild",
  sky = { seed = 11, haze = "#1b4470", glow = "#8a3f63", sun = "#ffe6b0", sun_bearing = 135 },
  planets = {
    tern = {
      name = "Tern", pos = { 470, 230 }, radius = 340, seed = 7, sea_level = 0.52, clouds = 0.42,
      port = {
        description = "Blight took the wheat this year, from the coast to the hills in a fortnight. The harvest \z
          supper went ahead regardless, because the hall was booked. Farmers who have fed six systems all their \z
          lives now wait at the landing field with empty lorries, and look anywhere but at your hold.",
        tags = { "farm" },
        market = { water = -0.6, textiles = -0.3, spirits = -0.2, machinery = 0.3, volatiles = 0.4, grain = 0.7 },
        size = 1,
      },
    },
  },
  stations = {
    haven = {
      name = "Haven", pos = { -330, 90 }, radius = 150, sprite = "gfx/stations/ring.svg",
      port = {
        description = "Haven has been turning for two hundred years on a bearing that was meant to last fifty. It \z
          knocks once a revolution, and people born here cannot sleep anywhere else. The Guild keeps its grain \z
          reserve in the hub and the yards take up the rim, where somebody will always lend you a spanner and stand \z
          there until you give it back.",
        tags = { "city", "chandler", "tow_gear", "light_yard", "tug_yard" },
        market = {
          grain = -0.6, machinery = 0, spirits = 0, textiles = 0, medicine = 0.1,
          electronics = 0.2, water = 0.2, alloys = 0.4, ore = 0.4,
        },
        size = 2,
        salvage = 1,
        escorts = { "shrike", "harrier" },
      },
    },
  },
  fields = {
    latecomers = {
      name = "The Latecomers", pos = { -1900, -1300 }, radius = 650,
      objects = {
        lifeboat = 1, scout_wreck = 2, hulk = 1, wreck_launch = 2, wreck_yacht = 1, wreck_courier = 1, wreck_tug = 1,
        wreck_ferry = 1,
      },
    },
    gravel = {
      name = "The Gravel", pos = { 2300, -1500 }, radius = 800,
      objects = { small_rock = 12, ore_rock = 4 },
    },
  },
  traffic = {
    hauler = galaxy.hauler("mule", "traders", { -1550, 1050 }, { grain = 40 }),
    ferry = galaxy.ferry("coracle", "traders", { 300, 1050 }, { grain = 6 }),
    patrol = galaxy.patrol("harrier", "guild", { -350, 850 }),
  },
  sites = {
    -- Three posts stand in the one wide mouth, and a ferry lies behind the mole for those who will go round it.
    the_pond = {
      name = "The Pond", bearing = 118, distance = 5400, radius = 1000,
      description = "Still water behind a mole, where Haven's pilots learn to go round things.",
      advice = "Dust brings everything to rest here. Take a load out between the posts.",
      currents = { { radius = 950, drag = 0.12 } },
      structures = {
        { "site_breakwater_bend", -640, 0, 90 }, { "site_breakwater", -130, 520, 8 },
        { "site_breakwater", -130, -520, -8 }, { "site_dolphin", 260, 190 }, { "site_dolphin", 260, -190 },
        { "site_dolphin", 680, 0 },
      },
      loads = {
        { "wreck_launch", -330, 260, 30 }, { "wreck_yacht", -400, -230, 100 }, { "wreck_courier", -40, -300, 10 },
        { "wreck_ferry", -840, 0, 90 },
      },
      spot = { pos = { -250, 0 }, heading = 0, radius = 60, mass = 400 },
    },
  },
})
