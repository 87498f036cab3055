local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Hook",
  region = "The Snarl",
  description = "Charts show a Guild rescue post here. The Guild has asked several times for this to be corrected.",
  pos = { 62, -9 },
  links = { "gallows", "scuttle" },
  faction = "wreckers",
  sky = galaxy.sky("snarl", 134),
  planets = {
    providence = galaxy.planet("sand", {
      name = "Providence", pos = { 250, 700 }, radius = 280, seed = 580, lowland = "#8c5a48",
      port = {
        description = "Nothing on Providence was stolen: it fell off a ship. What the Wreckers cannot fence they \z
          tip out of orbit, and the villagers stand on the dunes at dusk with handcarts, watching it come down. Last \z
          winter was left shoes. The minister has asked them all to pray more precisely.",
        tags = { "frontier" },
        market = { scrap = -0.9, textiles = -0.6, ore = -0.5, grain = 0.9, medicine = 1, water = 1 },
        size = 0.5,
      },
    }),
  },
  stations = {
    false_light = {
      name = "False Light", pos = { -450, -450 }, radius = 160, sprite = "gfx/stations/den.svg",
      port = {
        description = "Seen from the lane this is a Guild rescue post, freshly painted, with a welcoming row of \z
          green lamps. The front is one plate thick. Behind it hang a score of stolen hulls and the workshop of the \z
          signwriter, a mild man who is hurt that none of his public ever comments on the lettering.",
        tags = { "den", "black_market" },
        market = {
          electronics = -0.7, alloys = -0.3, machinery = -0.2, scrap = 0,
          grain = 0.7, volatiles = 0.7, medicine = 0.8, spirits = 0.8,
        },
        size = 0.9,
        salvage = 1.2,
      },
    },
  },
  fields = {
    rescued = {
      name = "The Rescued", pos = { -2900, -1400 }, radius = 800,
      objects = {
        hulk = 3, scout_wreck = 2, lifeboat = 2, tanker_wreck = 1, wreck_tug = 2, wreck_yacht = 2, wreck_water = 1,
      },
    },
  },
  traffic = {
    hauler = galaxy.hauler("mule", "wreckers", { -500, -1350 }, { textiles = 20 }),
    tug = galaxy.rival("bollard", "wreckers", { -2150, -600 }, { -750, -200 }, "false_light"),
    patrol = galaxy.patrol("jackdaw", "wreckers", { 850, 750 }),
    magpies = galaxy.pirates("magpie", { -3400, 0 }, 2),
    ticks = galaxy.pirates("tick", { -3850, 350 }, 2),
  },
  sites = {
    -- It is a lobster pot: the lit mouth has a current running in, and the easy way out is an unlit gap at the back.
    the_welcome = {
      name = "The Welcome", bearing = 10, distance = 5900, radius = 1500, hard = true,
      description = "A well-lit harbour entrance, with a sign that says SAFE ANCHORAGE. The lettering is lovely.",
      advice = "The lit channel runs inward. Leave by the dark gap in the back corner.",
      fog = { { radius = 1500, sight = 450 } },
      currents = { { pos = { 1200, 0 }, to = { 330, 0 }, radius = 170, vel = { -90, 0 }, drag = 0.7 } },
      structures = {
        { "site_scrap_boom", 630, 410, 50 }, { "site_scrap_boom", 630, -410, -50 }, { "site_scrap_boom", 520, 700, 0 },
        { "site_scrap_boom", -120, 700, 0 }, { "site_scrap_boom", -760, 700, 0 }, { "site_scrap_boom", 520, -700, 0 },
        { "site_scrap_boom", -120, -700, 0 }, { "site_scrap_boom", -1050, 350, 90 }, { "site_tooth", -1030, -80, 40 },
        { "site_false_lamp", 900, 330 }, { "site_false_lamp", 900, -330 }, { "site_false_lamp", 1250, 300 },
        { "site_false_lamp", 1250, -300 },
      },
      loads = {
        { "wreck_yacht", 330, 500, 30 }, { "wreck_ferry", 300, -480, 150 }, { "wreck_hospital", -150, 400, 10 },
        { "tanker_wreck", -150, -80, 170 }, { "wreck_freighter", -720, 380, 30 },
      },
    },
  },
})
