local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Ossuary",
  region = "The Graves",
  description = "Vane Salvage's home system, where the wrecks are parked in order of size.",
  pos = { 32, -5 },
  links = { "barrow", "lych", "pall", "sexton" },
  faction = "salvors",
  sky = galaxy.sky("graves", 121),
  planets = {
    offcut = galaxy.planet("rock", {
      name = "Offcut", pos = { -250, -600 }, radius = 250, seed = 157, air = "#7a70a8",
      port = {
        description = "The company town is built from what the yard could not sell. Front doors are airlocks, the \z
          church was a fuel tank, and each street takes the name of the ship it came out of. Now and then a bedroom \z
          wall wakes up and calmly tells the household to proceed to the lifeboats.",
        tags = { "industry" },
        market = { scrap = -1, alloys = -0.2, medicine = 0.5, spirits = 0.6, textiles = 0.6, water = 0.7, grain = 0.8 },
        size = 1,
      },
    }),
  },
  stations = {
    vane_yard = {
      name = "Vane Yard", pos = { 600, 850 }, radius = 200, sprite = "gfx/stations/breakers.svg",
      port = {
        description = "Vane Salvage receives its competitors in a lobby with real carpet. A board above the desk \z
          lists every wreck in the Graves, and a little violet flag goes over with a click as each is claimed. You \z
          will be offered excellent coffee. By the time it is cool enough to drink, the one you came about will have \z
          clicked.",
        tags = { "industry", "tow_gear", "tug_yard", "chandler" },
        market = {
          alloys = -0.7, scrap = -0.7, electronics = 0.3, spirits = 0.4,
          grain = 0.5, machinery = 0.5, volatiles = 0.7,
        },
        size = 2,
        salvage = 1.1,
        escorts = { "shrike" },
      },
    },
  },
  fields = {
    backlog = {
      name = "The Backlog", pos = { 2050, -1100 }, radius = 950,
      objects = {
        scout_wreck = 2, hulk = 3, tanker_wreck = 2, warship_wreck = 1, wreck_dredger = 1, wreck_power = 1,
        wreck_trawler = 2, wreck_liner = 1,
      },
    },
    small_claims = {
      name = "Small Claims", pos = { -800, 1750 }, radius = 600,
      objects = { lifeboat = 3, scout_wreck = 1, fuel_tank = 2, wreck_launch = 3, wreck_yacht = 1 },
    },
  },
  traffic = {
    hauler = galaxy.hauler("barge", "traders", { 1200, 450 }, { scrap = 145 }),
    windlass_tug = galaxy.rival("windlass", "salvors", { 2050, 150 }, { 450, 400 }, "vane_yard"),
    capstan_tug = galaxy.rival("capstan", "salvors", { -1500, 900 }, { 100, 850 }, "vane_yard"),
    patrol = galaxy.patrol("shrike", "salvors", { 600, 100 }, 2),
    magpie = galaxy.pirates("magpie", { -2550, 4350 }),
  },
  sites = {
    -- The deck is a queue with its far end shut, so each wreck must be eased past all the smaller ones.
    the_flagship = {
      name = "The Flagship", bearing = 100, distance = 5700, radius = 1200, hard = true,
      description = "A carrier that Vane cannot move, and so uses as a shed. The stock is parked by size, with the \z
        smallest at the door.",
      advice = "Reel in short. Keep to the hangar side of the deck, clear of the parked wrecks.",
      structures = { { "hulk_carrier", 0, 0, 0 }, { "site_hull", -945, 150, 90 } },
      loads = {
        { "wreck_launch", 700, 255, 0 }, { "wreck_courier", 450, 250, 0 }, { "wreck_ferry", -250, 240, 0 },
        { "wreck_gunboat", -440, 230, 0 }, { "wreck_power", -690, 160, 0 },
      },
      spot = { pos = { -10, -190 }, heading = 90, radius = 55, mass = 400 },
    },
  },
})
