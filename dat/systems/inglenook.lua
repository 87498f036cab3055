local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Inglenook",
  region = "The Hearth",
  description = "Of the pilots who never came back for their mugs, a good many got no further than this. Smoke rises \z
    from the planet, and nobody there answers the radio.",
  pos = { 12, 21 },
  hidden = true,
  links = { "stile" },
  sky = galaxy.sky("hearth", 301),
  planets = {
    forty_winks = galaxy.planet("forest", { name = "Forty Winks", pos = { -700, -500 }, radius = 300, seed = 412 }),
  },
  sites = {
    -- Two rings open on opposite sides, a draught runs one way between them, and the prize lies by the fire.
    the_settle = {
      name = "The Settle", bearing = 60, distance = 2200, radius = 1500,
      description = "Their ships are drawn up round the fire, out of the draught. Each has a note on the helm that \z
        says BACK IN FIVE MINUTES.",
      advice = "Go round with the draught. Do not linger by the fire, which burns a line.",
      heat = { { pos = { 150, 0 }, radius = 560, rate = 0.05 } },
      currents = {
        { pos = { -200, 780 }, to = { 450, 720 }, radius = 250, vel = { 40, -4 }, drag = 0.15 },
        { pos = { 450, -720 }, to = { -200, -780 }, radius = 250, vel = { -40, -4 }, drag = 0.15 },
        { pos = { -650, 0 }, radius = 450, drag = 0.1 },
      },
      structures = {
        { "site_great_lamp", 150, 0 }, { "site_breakwater_bend", 408, 0, -90 }, { "site_breakwater_bend", 0, 408, 0 },
        { "site_breakwater_bend", 0, -408, -180 }, { "site_breakwater", 906, 658, 126 },
        { "site_breakwater", 346, 1065, 162 }, { "site_breakwater", -346, 1065, -162 },
        { "site_breakwater", -906, 658, -126 }, { "site_breakwater", -1120, 0, -90 },
        { "site_breakwater", -906, -658, -54 }, { "site_breakwater", -346, -1065, -18 },
        { "site_breakwater", 346, -1065, 18 }, { "site_breakwater", 906, -658, 54 },
      },
      loads = {
        { "wreck_gunboat", 760, -380, 60 }, { "wreck_survey", -780, 480, 50 }, { "wreck_liner", -860, -130, 100 },
        { "wreck_hospital", -20, 300, 0 }, { "wreck_power", -30, -300, 0 }, { "tanker_wreck", -150, 0, 90 },
      },
      spot = { pos = { -560, 430 }, heading = 50, radius = 70, mass = 450 },
    },
  },
})
