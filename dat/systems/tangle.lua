local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Tangle",
  region = "The Snarl",
  description = "The short way through the Snarl, as recommended by the people who live there.",
  pos = { 49, -11 },
  links = { "gallows", "rook" },
  faction = "wreckers",
  sky = galaxy.sky("snarl", 133),
  planets = {
    burr = galaxy.planet("lava", { name = "Burr", pos = { -450, 250 }, radius = 220, seed = 263 }),
  },
  fields = {
    short_cut = {
      name = "The Short Cut", pos = { 2150, -350 }, radius = 950,
      objects = {
        hulk = 3, tanker_wreck = 2, warship_wreck = 1, scout_wreck = 2, wreck_power = 1, wreck_dredger = 1,
        wreck_cruiser = 1,
      },
    },
    teeth = {
      name = "The Teeth", pos = { 600, -2500 }, radius = 850,
      objects = { small_rock = 10, ore_rock = 6, large_rock = 3 },
    },
  },
  traffic = {
    jackdaws = galaxy.pirates("jackdaw", { -850, 3500 }, 2),
    magpies = galaxy.pirates("magpie", { -350, 3350 }, 2),
    ticks = galaxy.pirates("tick", { -700, 4000 }, 3),
  },
  sites = {
    -- The straight avenue passes three hidden wells on alternate sides, and each pulls a slow load on to its tooth.
    the_recommended_route = {
      name = "The Recommended Route", bearing = 170, distance = 5900, radius = 1600, hard = true,
      description = "A straight, well-marked channel. None of those who have used it has come back to complain.",
      advice = "The rocks pull. Keep your speed up, and pass each one on the side of its lamp.",
      fog = { { radius = 1600, sight = 430 } },
      wells = {
        { pos = { 750, 250 }, radius = 160, gravity = 32, reach = 560 },
        { pos = { 100, -250 }, radius = 160, gravity = 32, reach = 560 },
        { pos = { -550, 250 }, radius = 160, gravity = 32, reach = 560 },
      },
      structures = {
        { "site_tooth", 750, 250, 0 }, { "site_tooth", 100, -250, 70 }, { "site_tooth", -550, 250, 140 },
        { "site_false_lamp", 750, -500 }, { "site_false_lamp", 100, 500 }, { "site_false_lamp", -550, -500 },
        { "site_scrap_boom", -540, 720, 0 }, { "site_scrap_boom", -540, -720, 0 }, { "site_scrap_boom", 100, 720, 0 },
        { "site_scrap_boom", 100, -720, 0 }, { "site_scrap_boom", 740, 720, 0 }, { "site_scrap_boom", 740, -720, 0 },
      },
      loads = {
        { "wreck_ferry", 1150, -380, 10 }, { "wreck_survey", -880, -420, 20 }, { "wreck_power", -1180, 380, 160 },
        { "warship_wreck", -1280, -100, 0 },
      },
    },
  },
})
