local galaxy = require("galaxy")

return {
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
}
