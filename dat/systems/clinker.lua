local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Clinker",
  region = "The Foundries",
  description = "Bulk haulers are built here, over a planet that has not finished cooling.",
  pos = { 2, -25 },
  links = { "adit", "cinder" },
  faction = "compact",
  sky = galaxy.sky("foundries", 108),
  planets = {
    scoria = galaxy.planet("lava", {
      name = "Scoria", pos = { -450, 400 }, radius = 300, seed = 670,
      port = {
        description = "Put nothing down on the ground that you would not like cooked. The town stands on stilts \z
          above a lava plain, and the miners lower their dinners on a string when the shift begins. Boots are sold \z
          by the dozen. A glass of cold water is what one brings to a wedding.",
        tags = { "mine" },
        market = { ore = -0.9, alloys = -0.6, grain = 0.7, medicine = 0.7, textiles = 0.7, water = 1 },
        size = 1,
      },
    }),
  },
  stations = {
    long_slip = {
      name = "The Long Slip", pos = { 400, -400 }, radius = 200, sprite = "gfx/stations/drydock.svg",
      port = {
        description = "A Collier takes three years to build, and the riveters move their families into the hold to \z
          save the walk. By launch day there is a street in there, with a corner shop. It is all cleared out before \z
          delivery, but owners still come across a door frame with a child's height pencilled up it.",
        tags = { "industry", "compact_yard", "freight_yard" },
        market = {
          machinery = -0.9, alloys = -0.2, ore = -0.2, volatiles = 0.3,
          grain = 0.5, spirits = 0.5, scrap = 0.7, electronics = 0.8,
        },
        size = 1.8,
        salvage = 1.05,
      },
    },
  },
  fields = {
    embers = {
      name = "The Embers", pos = { 800, 1950 }, radius = 850,
      objects = { small_rock = 10, ore_rock = 7, large_rock = 2 },
    },
  },
  traffic = {
    hauler = galaxy.hauler("collier", "compact", { 650, 600 }, { ore = 200 }),
    ferry = galaxy.ferry("mule", "compact", { -500, 800 }, { machinery = 10 }),
    miners = galaxy.miners({ 1250, 850 }, { 350, 50 }, 2),
    patrol = galaxy.patrol("shrike", "compact", { -1100, 350 }, 2),
    ticks = galaxy.pirates("tick", { 2750, 4150 }, 2),
  },
  sites = {
    -- A load is threaded through the gap in the keel, and comes out blind onto a stream.
    hull_ninety = {
      name = "Hull Ninety", bearing = 215, distance = 5750, radius = 1400, hard = true,
      description = "A hauler that was never launched, because the street inside her got up a petition. The ore for \z
        her plating is still delivered.",
      advice = "Go through the gap in the keel. Wait in the front bay for a lump to pass.",
      currents = {
        { pos = { 640, -800 }, to = { 640, 850 }, radius = 130, vel = { 0, 70 }, drag = 0.3 },
        { pos = { -680, 800 }, to = { -680, -850 }, radius = 130, vel = { 0, -70 }, drag = 0.3 },
      },
      structures = {
        { "hulk_freighter", 0, 0, 90 }, { "site_ore_chute", 640, -1000, 90 }, { "site_ore_hopper", 640, 1000, 90 },
        { "site_ore_chute", -680, 1000, -90 }, { "site_ore_hopper", -680, -1000, -90 },
      },
      loads = {
        { "wreck_tug", 220, 490, 0 }, { "wreck_ferry", 220, -490, 20 }, { "wreck_survey", -230, 490, 160 },
        { "wreck_power", -240, -490, -180 },
      },
      spot = { pos = { -260, 0 }, heading = 0, radius = 60, mass = 400 },
    },
  },
})
