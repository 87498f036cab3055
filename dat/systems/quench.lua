local galaxy = require("galaxy")

return {
  name = "Quench",
  region = "The Foundries",
  description = "Ice, at the end of the line. Bring a coat, or a hold full of them.",
  pos = { -34, -21 },
  links = { "bellows" },
  faction = "compact",
  sky = galaxy.sky("foundries", 111),
  planets = {
    coldharbour = galaxy.planet("ice", {
      name = "Coldharbour", pos = { 250, -250 }, radius = 320, seed = 525,
      port = {
        description = "Ice is sawn out of the glacier in blocks the size of a house, each stamped with the year it \z
          fell as snow. The smelters only want it for cooling. Even so the cutters will talk to you about vintages, \z
          and may chip you off a corner of something forty thousand years old, to be sucked in respectful silence.",
        tags = { "mine", "frontier" },
        market = {
          water = -1, volatiles = -0.8, machinery = 0.4, medicine = 0.7,
          grain = 0.8, spirits = 1, textiles = 1,
        },
        size = 0.9,
        salvage = 0.8,
      },
    }),
  },
  fields = {
    floes = {
      name = "The Floes", pos = { -1900, 550 }, radius = 950,
      objects = { ice_rock = 16, small_rock = 5, tanker_wreck = 1, wreck_trawler = 2, wreck_water = 1 },
    },
  },
  traffic = {
    hauler = galaxy.hauler("barge", "compact", { 1500, 500 }, { water = 240 }),
    miners = galaxy.miners({ -550, 500 }, { -250, -550 }, 2),
    magpie = galaxy.pirates("magpie", { 2850, 3750 }),
    tick = galaxy.pirates("tick", { 3150, 4250 }),
  },
}
