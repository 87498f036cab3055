local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Gilt",
  region = "The Long Market",
  description = "Where the money goes in the evening. The patrol is private and wears gloves.",
  pos = { -23, 24 },
  links = { "damask", "saffron" },
  faction = "traders",
  sky = galaxy.sky("market", 118),
  planets = {
    belvedere = galaxy.planet("forest", {
      name = "Belvedere", pos = { 450, -100 }, radius = 370, seed = 175, sea = "#1a8098", clouds = 0.25,
      port = {
        description = "The families who own the Long Market live here, a horizon apart. One of them had a mountain \z
          moved to improve the view from a bathroom, and the neighbours, whose view it had been, had it moved back. \z
          This has gone on for years. Tug pilots are treated with great respect, and the mountain now has handles.",
        tags = { "city" },
        market = {
          water = -0.4, medicine = -0.1, grain = 0.3, textiles = 0.3,
          spirits = 0.4, electronics = 0.6, alloys = 0.7, machinery = 0.9,
        },
        size = 1.5,
        escorts = { "shrike", "harrier" },
      },
    }),
    folly = galaxy.planet("ice", { name = "Folly", pos = { 650, -1150 }, radius = 120, seed = 158 }),
  },
  traffic = {
    hauler = galaxy.hauler("halcyon", "traders", { 950, 1150 }, { spirits = 35 }),
    ferry = galaxy.ferry("petrel", "traders", { -800, -250 }, { medicine = 3 }),
    patrol = galaxy.patrol("harrier", "traders", { -350, -1000 }, 2),
  },
  sites = {
    -- Twin wells cancel along the line between them, which is the only easy way out for a heavy load.
    the_boundary = {
      name = "The Boundary Dispute", bearing = 95, distance = 6100, radius = 1800, hard = true,
      description = "Two families each bought a heavier ornament than the other. The mountain between them is with \z
        the lawyers.",
      advice = "Lift toward the other core, then leave along the line midway between the two.",
      wells = {
        { pos = { 0, 580 }, radius = 420, gravity = 44, reach = 1220 },
        { pos = { 0, -580 }, radius = 420, gravity = 44, reach = 1220 },
      },
      structures = {
        { "site_core_gilt", 0, 580 }, { "site_core_gilt", 0, -580 }, { "site_dolphin", -60, 110 },
        { "site_dolphin", 60, 110 }, { "site_dolphin", -60, -110 }, { "site_dolphin", 60, -110 },
        { "site_tooth", 900, 0 },
      },
      loads = {
        { "wreck_yacht", 204, 470, 85 }, { "wreck_yacht", 170, -422, 157 }, { "wreck_survey", -22, 310, 32 },
        { "wreck_hospital", -46, -319, 168 }, { "wreck_freighter", 0, 0, 0 },
      },
    },
  },
})
