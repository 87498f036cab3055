local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Lee Shore",
  region = "The Hearth",
  description = "A quiet corner behind Verge, with a salvage yard in it that nobody has wanted for years.",
  pos = { 8, 11 },
  links = { "pippin", "verge" },
  sky = galaxy.sky("hearth", 207),
  planets = { dozy = galaxy.planet("moor", { name = "Dozy", pos = { -1300, 900 }, radius = 280, seed = 211 }) },
  stations = {
    own_yard = {
      name = "Gudgeon's Yard", pos = { 0, 0 }, radius = 330, sprite = "gfx/stations/own_yard.svg", spin = 0,
      port = {
        description = "Old Gudgeon sold the yard off a shed at a time, until there was only the office, and then \z
          he went to live with his sister. The kettle is still here. So is a card in the window that says FOR \z
          SALE, WOULD SUIT OPTIMIST.",
        -- Jobs do not send passengers or freight to a port with this tag.
        tags = { "private" },
        berths = { { pos = { 1250, -150 }, heading = 0, radius = 170 } },
      },
    },
  },
  fields = {
    leftovers = {
      name = "The Leftovers", pos = { -1500, -2100 }, radius = 650,
      objects = { wreck_launch = 2, wreck_courier = 1, wreck_tug = 1, wreck_trawler = 1, wreck_water = 1, hulk = 2 },
    },
  },
  sites = {
    -- A tide holds everything on the beach, and the groynes catch a load that is turned for home too soon.
    the_strand = {
      name = "The Strand", bearing = 335, distance = 5750, radius = 1300,
      description = "The shore that the system is named after. Gudgeon never went out for a wreck in his life, but \z
        came down here after breakfast with a barrow.",
      advice = "The tide sets onto the wall. Keep pulling until you are past the groynes.",
      currents = { { pos = { -150, 0 }, radius = 1150, vel = { -30, 0 }, drag = 0.14 } },
      structures = {
        { "site_breakwater", -600, -680, 90 }, { "site_breakwater", -600, 0, 90 }, { "site_breakwater", -600, 680, 90 },
        { "site_breakwater", -310, -800, 35 }, { "site_breakwater", -310, -230, 35 },
        { "site_breakwater", -310, 340, 35 }, { "site_breakwater", -310, 900, 35 },
      },
      loads = {
        { "wreck_trawler", -538, -140, 90 }, { "wreck_tug", -542, 480, 90 }, { "wreck_dredger", -515, -820, 90 },
        { "wreck_launch", -558, -20, 90 },
      },
      spot = { pos = { -535, 340 }, heading = 90, radius = 60, mass = 400 },
    },
  },
})
