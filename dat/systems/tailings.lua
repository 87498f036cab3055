local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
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
  sites = {
    -- Three streams close on one hopper: cross them all at once where they meet, or one by one where they are apart.
    second_thoughts = {
      name = "Second Thoughts", bearing = 200, distance = 5750, radius = 1400, hard = true,
      description = "Three chutes send the old spoil back to be looked at again. Anything parked between them is \z
        counted as spoil.",
      advice = "Cross near the chutes, one stream at a time, and rest in the gaps.",
      currents = {
        { pos = { -379, -394 }, to = { -123, 396 }, radius = 110, vel = { 21.6, 66.6 }, drag = 0.3 },
        { pos = { 100, -940 }, to = { 100, 360 }, radius = 110, vel = { 0, 70 }, drag = 0.3 },
        { pos = { 650, -613 }, to = { 323, 395 }, radius = 110, vel = { -21.6, 66.6 }, drag = 0.3 },
      },
      structures = {
        { "site_ore_chute", -441, -584, 72 }, { "site_ore_chute", 100, -1140, 90 },
        { "site_ore_chute", 712, -803, 108 }, { "site_ore_hopper", 100, 1080, 90 }, { "site_slag_wall", -400, 880, 25 },
        { "site_slag_wall", -880, 520, 50 }, { "site_slag_wall", -1090, -20, 90 },
        { "site_slag_wall", -850, -540, -40 },
      },
      loads = {
        { "wreck_tug", 370, -600, 90 }, { "wreck_ferry", -150, -480, 80 }, { "ore_rock", -480, 560, 0 },
        { "wreck_dredger", -800, 160, 70 }, { "wreck_power", -790, -220, 110 },
      },
      spot = { pos = { -520, 120 }, heading = 0, radius = 70, mass = 450 },
    },
  },
})
