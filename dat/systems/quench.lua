local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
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
  sites = {
    -- Slush slows both the ore and the tug on the straight way, and the clear crossing is off to one side.
    the_slush = {
      name = "The Slush", bearing = 300, distance = 5750, radius = 1450, hard = true,
      description = "Hot ore is run through crushed ice here, to save carrying the ice to the ore. The cutters think \z
        it a waste of a good year.",
      advice = "Slush slows your dash. Cross by the chute, where it is clear, or keep pulling.",
      currents = {
        { pos = { -175, -893 }, to = { 475, 892 }, radius = 150, vel = { 23.9, 65.8 }, drag = 0.3 },
        { pos = { 100, 250 }, radius = 560, drag = 0.22 },
      },
      structures = {
        { "site_ore_chute", -243, -1081, 70 }, { "site_ore_hopper", 527, 1033, 70 }, { "site_slag_wall", 170, 960, 15 },
        { "site_slag_wall", -380, 740, 30 }, { "site_slag_wall", -830, 380, 50 }, { "site_slag_wall", -1000, -160, 95 },
        { "site_slag_wall", -720, -670, -42 },
      },
      loads = {
        { "ice_rock", -330, 470, 0 }, { "wreck_trawler", -190, 290, 60 }, { "wreck_survey", -790, -150, 100 },
        { "wreck_water", -620, 220, 45 },
      },
      spot = { pos = { -430, -100 }, heading = 0, radius = 70, mass = 450 },
    },
  },
})
