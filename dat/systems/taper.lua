local galaxy = require("galaxy")

return {
  name = "Taper",
  region = "The Lamps",
  description = "Two beacons and a long, cold gap between them. Keep your speed up.",
  pos = { 49, 30 },
  links = { "candle", "snuff" },
  faction = "lamplighters",
  sky = galaxy.sky("lamps", 129),
  planets = {
    drip = galaxy.planet("gas", {
      name = "Drip", pos = { 0, -500 }, radius = 420, seed = 208, sea = "#2a6c88", air = "#8cdcf0",
    }),
  },
  fields = {
    icicles = {
      name = "The Icicles", pos = { 1000, 2150 }, radius = 950,
      objects = { ice_rock = 14, ore_rock = 4, large_rock = 1 },
    },
    relief_boats = {
      name = "The Relief Boats", pos = { 2950, -1000 }, radius = 550,
      objects = { scout_wreck = 1, tanker_wreck = 1, fuel_tank = 3, wreck_survey = 1, wreck_power = 1 },
    },
  },
  traffic = {
    hauler = galaxy.hauler("swift", "lamplighters", { -950, -750 }, { electronics = 3 }),
    jackdaw = galaxy.pirates("jackdaw", { -800, -4000 }),
    tick = galaxy.pirates("tick", { -1100, -3550 }),
  },
}
