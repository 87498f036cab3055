local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Motherlode",
  region = "The Foundries",
  description = "The richest strike in the Reach. Everybody who found it put out the beacon behind them, and none of \z
    them has spent a penny.",
  pos = { -42, -26 },
  hidden = true,
  links = { "quench" },
  sky = galaxy.sky("foundries", 303),
  planets = {
    one_more = galaxy.planet("sand", { name = "One More Load", pos = { 500, -800 }, radius = 240, seed = 918 }),
  },
  sites = {
    -- A load must be lifted out of a well, and then held at the rim until there is a gap in the ring of ore.
    the_nugget = {
      name = "The Nugget", bearing = 120, distance = 2200, radius = 1750, hard = true,
      description = "A lump of gold with its own gravity. Every ship on it could have left, had it put a little back.",
      advice = "Lift straight up. Slow down at the rim, and cross the ore behind a lump.",
      wells = { { radius = 420, gravity = 22, reach = 900 } },
      currents = {
        { pos = { 431, -1125 }, to = { 1287, -269 }, radius = 130, vel = { 49.5, 49.5 }, drag = 0.3 },
        { pos = { 1125, 431 }, to = { 269, 1287 }, radius = 130, vel = { -49.5, 49.5 }, drag = 0.3 },
        { pos = { -431, 1125 }, to = { -1287, 269 }, radius = 130, vel = { -49.5, -49.5 }, drag = 0.3 },
        { pos = { -1125, -431 }, to = { -269, -1287 }, radius = 130, vel = { 49.5, -49.5 }, drag = 0.3 },
      },
      structures = {
        { "site_core_gilt", 0, 0 }, { "site_ore_chute", 290, -1266, 45 }, { "site_ore_hopper", 1393, -163, 45 },
        { "site_ore_chute", 1266, 290, 135 }, { "site_ore_hopper", 163, 1393, 135 },
        { "site_ore_chute", -290, 1266, -135 }, { "site_ore_hopper", -1393, 163, -135 },
        { "site_ore_chute", -1266, -290, -45 }, { "site_ore_hopper", -163, -1393, -45 },
      },
      loads = {
        { "wreck_gunboat", 142, -203, 35 }, { "wreck_dredger", -48, 271, -170 }, { "warship_wreck", -111, -237, -25 },
        { "wreck_freighter", -275, 0, -90 }, { "tanker_wreck", 0, 1150, 0 }, { "ore_rock", 0, -1150, 0 },
      },
      spot = { pos = { 234, 109 }, heading = 115, radius = 55, mass = 330 },
    },
  },
})
