local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Ninth",
  region = "The Lamps",
  description = "The beacon here was the first to go out and the last to come back. Even the Wreckers pass through \z
    without stopping.",
  pos = { 50, 13 },
  links = { "candle", "gallows" },
  sky = { seed = 9, haze = "#0a0c14", glow = "#20263a" },
  planets = {
    nought = galaxy.planet("rock", {
      name = "Nought", pos = { 800, -150 }, radius = 330, seed = 36, lowland = "#1c1c22", highland = "#4a4a56",
    }),
  },
  fields = {
    first_day = {
      name = "The First Day", pos = { 2800, 1700 }, radius = 1000,
      objects = {
        warship_wreck = 2, tanker_wreck = 2, hulk = 2, scout_wreck = 2, lifeboat = 4, wreck_hospital = 1,
        wreck_ferry = 2, wreck_ark = 1,
      },
    },
  },
  sites = {
    -- The wrecks lie in a ring of lamps, and the only cold way out is by the dead one, on the far side.
    the_nine = {
      name = "The Nine", bearing = 212, distance = 6150, radius = 1850, hard = true,
      description = "Nine lamps were set round the first ships lost in the Dark. One goes out, however often it is \z
        replaced.",
      advice = "Leave by the lamp that is out, and then go round the outside of the ring.",
      heat = {
        { pos = { 1150, 0 }, radius = 700, rate = 0.2 },
        { pos = { 881, 739 }, radius = 700, rate = 0.2 },
        { pos = { 200, 1133 }, radius = 700, rate = 0.2 },
        { pos = { -575, 996 }, radius = 700, rate = 0.2 },
        { pos = { -1081, -393 }, radius = 700, rate = 0.2 },
        { pos = { -575, -996 }, radius = 700, rate = 0.2 },
        { pos = { 200, -1133 }, radius = 700, rate = 0.2 },
        { pos = { 881, -739 }, radius = 700, rate = 0.2 },
      },
      structures = {
        { "site_great_lamp", 1150, 0 }, { "site_great_lamp", 881, 739 }, { "site_great_lamp", 200, 1133 },
        { "site_great_lamp", -575, 996 }, { "site_great_lamp", -1081, -393 }, { "site_great_lamp", -575, -996 },
        { "site_great_lamp", 200, -1133 }, { "site_great_lamp", 881, -739 }, { "site_dolphin", -1081, 393 },
        { "site_shade_small", -742, 797, -40 }, { "site_shade_small", -1081, -133, -180 },
      },
      loads = {
        { "wreck_ferry", -270, -170, 30 }, { "wreck_hospital", 30, 290, -20 }, { "wreck_freighter", 170, -40, 70 },
        { "wreck_gunboat", -30, -330, 0 }, { "wreck_survey", 600, 220, 110 },
      },
      spot = { pos = { -250, 90 }, heading = 160, radius = 60, mass = 400 },
    },
  },
})
