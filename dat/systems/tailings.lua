local galaxy = require("galaxy")

return {
  name = "Tailings",
  region = "The Foundries",
  description = "A century of rock that was not worth smelting at the time. It is now, and the Wreckers know who \z
    comes for it.",
  pos = { -19, -29 },
  links = { "cinder" },
  faction = "compact",
  sky = galaxy.sky("foundries", 112),
  planets = {
    slag = galaxy.planet("rust", { name = "Slag", pos = { -700, 50 }, radius = 170, seed = 279 }),
  },
  fields = {
    heap = {
      name = "The Heap", pos = { 2600, -1200 }, radius = 1000,
      objects = { small_rock = 10, ore_rock = 9, large_rock = 4 },
    },
    write_offs = {
      name = "The Write-offs", pos = { 200, 2300 }, radius = 600,
      objects = { hulk = 2, scout_wreck = 1, tanker_wreck = 1, wreck_dredger = 2, barge_string = 1 },
    },
  },
  traffic = {
    miners = galaxy.miners({ 1900, -150 }, { 1900, -150 }, 2),
    magpie = galaxy.pirates("magpie", { -100, 3750 }),
    tick = galaxy.pirates("tick", { 0, 4400 }),
  },
}
