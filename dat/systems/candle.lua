local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Candle",
  region = "The Lamps",
  description = "A small, steady star, and the mother house of the Lamplighters.",
  pos = { 40, 21 },
  links = { "ninth", "taper", "vesper" },
  faction = "lamplighters",
  sky = galaxy.sky("lamps", 127),
  planets = {
    tallow = galaxy.planet("dusk", {
      name = "Tallow", pos = { -650, -350 }, radius = 290, seed = 417, lowland = "#8a3850",
      port = {
        description = "The order grows its supper on a world that gets about as much sun as a cellar. That means \z
          rhubarb, in long sheds, where it comes up so fast that you can hear it creak. Lay brothers turn it into a \z
          crumble, a tonic and a pink spirit. Guests are asked which they would like, and given all three.",
        tags = { "farm" },
        market = {
          spirits = -0.7, medicine = -0.6, water = -0.5, grain = -0.3,
          volatiles = 0.6, textiles = 0.8, machinery = 0.9,
        },
        size = 0.8,
      },
    }),
  },
  stations = {
    first_light = {
      name = "First Light", pos = { 100, -1350 }, radius = 200, sprite = "gfx/stations/lighthouse.svg",
      port = {
        description = "When the beacons failed, a kitchen novice put an oil lamp in the window, that being all she \z
          could think of. It is there now, at the top of the mother house, among instruments that can count the \z
          moons of another star. The order does not claim that it brought the beacons back. It does keep four \z
          hundred years' supply of oil.",
        tags = { "research", "city", "laboratory", "chandler", "lamplighter_yard" },
        market = {
          electronics = -1, medicine = -0.4, grain = 0.2, ore = 0.6,
          alloys = 0.7, textiles = 0.8, volatiles = 1,
        },
        size = 1.6,
        escorts = { "lantern" },
      },
    },
  },
  traffic = {
    swift_hauler = galaxy.hauler("swift", "lamplighters", { -750, 900 }, { electronics = 3 }),
    wherry_hauler = galaxy.hauler("wherry", "traders", { -500, -1100 }, { water = 100 }),
    ferry = galaxy.ferry("coracle", "lamplighters", { 1250, -200 }, { water = 6 }),
    patrol = galaxy.patrol("lantern", "lamplighters", { 1050, -700 }, 2),
  },
  sites = {
    -- The wrecks are indoors with the lamp: the window is near and hot, and the back door is shaded and narrow.
    the_window = {
      name = "The Window", bearing = 115, distance = 6130, radius = 1830, hard = true,
      description = "A copy of the novice's kitchen, on a scale to suit her importance. Pilgrims fly in at the \z
        window like moths.",
      advice = "Dash out of the window past the lamp, or follow the long shadow to the back door.",
      heat = { { pos = { 330, 0 }, radius = 1500, rate = 0.16 } },
      structures = {
        { "site_great_lamp", 330, 0 }, { "site_hull", -600, -720, 0 }, { "site_hull", 0, -720, 0 },
        { "site_hull", 600, -720, 0 }, { "site_hull", -600, 720, 0 }, { "site_hull", 0, 720, 0 },
        { "site_hull", 600, 720, 0 }, { "site_hull", -900, -440, 90 }, { "site_hull", -900, 440, 90 },
        { "site_ribs", 900, -540, 90 }, { "site_ribs", 900, 540, 90 }, { "site_shade_small", -120, 0, -90 },
        { "site_shade_small", 60, -420, -33 },
      },
      loads = {
        { "wreck_yacht", 520, 480, 30 }, { "wreck_ferry", -450, 20, 0 }, { "wreck_survey", -300, 470, 20 },
        { "wreck_hospital", -230, -570, 0 }, { "wreck_power", -680, 480, 70 },
      },
    },
  },
})
