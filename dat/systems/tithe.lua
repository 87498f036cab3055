local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Tithe",
  region = "The Hearth",
  description = "The Guild's home anchorage. Nowhere in the Reach is safer, and you will be told what that costs.",
  pos = { 8, -8 },
  links = { "adit", "harrow", "verge" },
  faction = "guild",
  sky = galaxy.sky("hearth", 105),
  planets = {
    glebe = galaxy.planet("moor", { name = "Glebe", pos = { -700, -250 }, radius = 240, seed = 734 }),
  },
  stations = {
    fort_remittance = {
      name = "Fort Remittance", pos = { 150, -700 }, radius = 190, sprite = "gfx/stations/fort.svg",
      port = {
        description = "The fort has twenty-four heavy guns and has fired one of them, once. The captain on the \z
          receiving end was invoiced for the shell. His cheque hangs in the officers' mess under a small lamp, and \z
          cadets are marched past it on their first day so that they understand what the service is for.",
        tags = { "military", "guild_stores", "armoury" },
        market = {
          scrap = -0.2, medicine = 0.2, ore = 0.3, spirits = 0.3,
          grain = 0.4, textiles = 0.4, electronics = 0.6, volatiles = 0.6,
        },
        size = 1.3,
        escorts = { "harrier", "bastion" },
      },
    },
    plumb_yard = {
      name = "Plumb Yard", pos = { -50, 600 }, radius = 180, sprite = "gfx/stations/drydock.svg",
      port = {
        description = "No Guild ship may sail without its paperwork, and the paperwork for a frigate weighs seven \z
          tonnes. The designers here long ago gave up fighting this and stow it round the magazine, where it has \z
          proved better than armour. Veterans will show you a shell that got as far as Appendix F.",
        tags = { "industry", "military", "guild_yard", "guild_stores" },
        market = { machinery = -0.5, volatiles = 0.3, electronics = 0.4, scrap = 0.5, alloys = 0.6, ore = 0.7 },
        size = 1.5,
        salvage = 0.95,
      },
    },
  },
  fields = {
    butts = {
      name = "The Butts", pos = { -1800, 1350 }, radius = 600,
      objects = { hulk = 1, scout_wreck = 2, wreck_ferry = 1, wreck_tug = 1, wreck_water = 1 },
    },
  },
  traffic = {
    hauler = galaxy.hauler("barge", "traders", { 1800, -200 }, { machinery = 30 }),
    ferry = galaxy.ferry("petrel", "guild", { 50, -750 }, { medicine = 3 }),
    warden_patrol = galaxy.patrol("warden", "guild", { -50, 1150 }),
    harrier_patrol = galaxy.patrol("harrier", "guild", { 650, 850 }, 2),
  },
  sites = {
    -- Two narrow wickets in line are the quick way for a small load, and a big one must go round by the gate.
    the_pound = {
      name = "The Pound", bearing = 250, distance = 5750, radius = 1300,
      description = "Ships held against unpaid dues, on which storage is charged. The wickets are free, having been \z
        made too narrow for anything of value.",
      advice = "Line a small load up on both wickets. Take a big one out by the side gate.",
      currents = { { radius = 1250, drag = 0.08 } },
      structures = {
        { "site_breakwater", 150, 480, 90 }, { "site_breakwater", 150, -480, 90 }, { "site_crib", 620, 230, 90 },
        { "site_crib", 620, -230, 90 }, { "site_dolphin", 620, 420 }, { "site_dolphin", 620, -420 },
        { "site_breakwater", -200, 830, 0 }, { "site_breakwater", -200, -830, 0 },
        { "site_breakwater", -720, -580, -55 }, { "site_breakwater", -920, 30, 90 },
      },
      loads = {
        { "wreck_yacht", -60, 430, 90 }, { "wreck_courier", -80, -380, 60 }, { "wreck_gunboat", -250, -640, 10 },
        { "wreck_freighter", -590, -300, 110 },
      },
      spot = { pos = { -330, 90 }, heading = 0, radius = 60, mass = 400 },
    },
  },
})
