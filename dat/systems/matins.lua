local galaxy = require("galaxy")

return {
  name = "Matins",
  region = "The Lamps",
  description = "The order builds its ships here, and keeps the time for everybody else.",
  pos = { 18, 29 },
  links = { "vesper" },
  faction = "lamplighters",
  sky = galaxy.sky("lamps", 128),
  planets = {
    escapement = galaxy.planet("ice", {
      name = "Escapement", pos = { 750, -200 }, radius = 180, seed = 274,
      port = {
        description = "Every clock in the Reach is set from a pendulum that hangs down a shaft in this moon. It is \z
          never wrong, except that since the Dark it has been eleven seconds ahead of the stars. The keepers have \z
          checked the pendulum with great care. They are now checking the stars.",
        tags = { "research" },
        market = { electronics = -0.8, volatiles = -0.6, water = -0.4, spirits = 0.4, grain = 0.7, textiles = 0.9 },
        size = 0.5,
      },
    }),
  },
  stations = {
    eaves = {
      name = "The Eaves", pos = { -350, 250 }, radius = 170, sprite = "gfx/stations/drydock.svg",
      port = {
        description = "Swifts are built in rows under the overhang of the dock, and flown before they are painted. \z
          By custom the shipwright who closed the last seam goes on the first run, in the seat nearest to it. The \z
          workmanship is superb. Some of the older hands have been round the Reach a dozen times and never opened \z
          their eyes.",
        tags = { "industry", "lamplighter_yard" },
        market = { electronics = -0.5, volatiles = -0.1, machinery = 0.5, ore = 0.7, scrap = 0.8, alloys = 1 },
        size = 1.1,
        salvage = 1.15,
      },
    },
  },
  fields = {
    first_attempts = {
      name = "The First Attempts", pos = { 100, 3100 }, radius = 600,
      objects = { scout_wreck = 2, lifeboat = 1, fuel_tank = 2, wreck_survey = 2, wreck_launch = 1 },
    },
  },
  traffic = {
    swift_hauler = galaxy.hauler("swift", "lamplighters", { 1250, -1000 }, { electronics = 3 }),
    mule_hauler = galaxy.hauler("mule", "traders", { -1550, 1100 }, { water = 40 }),
    ferry = galaxy.ferry("coracle", "lamplighters", { 650, 1100 }, { volatiles = 5 }),
    patrol = galaxy.patrol("lantern", "lamplighters", { -550, -1200 }),
  },
}
