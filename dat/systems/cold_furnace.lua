local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Cold Furnace",
  region = "The Foundries",
  description = "The Compact had two great smelters in the lean winter. This is the one that voted to keep its \z
    canteen chairs.",
  pos = { 4, -34 },
  hidden = true,
  links = { "clinker" },
  sky = galaxy.sky("foundries", 302),
  planets = {
    show_of_hands = galaxy.planet("rock", { name = "Show of Hands", pos = { 600, 500 }, radius = 260, seed = 733 }),
  },
  sites = {
    -- Three rooms open one from another, ash drags in all of them, and a stream passes each door.
    number_two = {
      name = "Number Two", bearing = 200, distance = 2200, radius = 1750, hard = true,
      description = "The station, set fast in its own slag and full of ash. The ore has never been cancelled. The \z
        chairs are in excellent condition.",
      advice = "Reel in short and go room by room. Stop at the door, and cross behind a lump.",
      currents = {
        { pos = { 1080, -850 }, to = { 1080, 900 }, radius = 130, vel = { 0, 70 }, drag = 0.3 },
        { pos = { -800, 1150 }, to = { 500, 1150 }, radius = 130, vel = { 70, 0 }, drag = 0.3 },
        { radius = 700, drag = 0.15 },
      },
      structures = {
        { "hulk_ring", 0, 0, -30 }, { "site_slag_wall", -930, 260, -20 }, { "site_slag_wall", -700, -620, 42 },
        { "site_slag_wall", 60, -940, 95 }, { "site_slag_wall", 660, -620, -45 }, { "site_ore_chute", 1080, -1050, 90 },
        { "site_ore_hopper", 1080, 1050, 90 }, { "site_ore_chute", -1000, 1150, 0 },
        { "site_ore_hopper", 650, 1150, 0 },
      },
      loads = {
        { "wreck_freighter", -830, -150, 100 }, { "wreck_dredger", 380, -870, 100 }, { "wreck_power", -250, 330, 30 },
        { "tanker_wreck", -1150, 600, 20 }, { "warship_wreck", -190, -330, 150 },
      },
      spot = { pos = { 370, 0 }, heading = 0, radius = 60, mass = 400 },
    },
  },
})
