local galaxy = require("galaxy")

return {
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
}
