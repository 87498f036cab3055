local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Sexton",
  region = "The Graves",
  description = "The Guild's last post. Not all of the wrecks here are sixty years old.",
  pos = { 37, -17 },
  links = { "barrow", "ossuary", "rook" },
  faction = "guild",
  sky = galaxy.sky("graves", 125),
  planets = {
    spade = galaxy.planet("rock", { name = "Spade", pos = { -450, -1050 }, radius = 200, seed = 513 }),
  },
  stations = {
    fort_merit = {
      name = "Fort Merit", pos = { -650, 200 }, radius = 160, sprite = "gfx/stations/fort.svg",
      port = {
        description = "Officers are posted to this fort for having been right about something. The garrison \z
          includes the auditor who found the missing million and a lieutenant who corrected an admiral's arithmetic. \z
          It faces the whole of the Snarl with three ships, and is by a long way the best-run station the Guild \z
          has.",
        tags = { "military", "guild_stores", "armoury", "guild_yard" },
        market = {
          scrap = -0.4, alloys = 0.3, machinery = 0.5, water = 0.5,
          grain = 0.6, electronics = 0.7, volatiles = 0.8, medicine = 0.9,
        },
        size = 0.9,
        salvage = 1,
        escorts = { "harrier", "bastion" },
      },
    },
  },
  fields = {
    fresh_plot = {
      name = "The Fresh Plot", pos = { 50, 2100 }, radius = 850,
      objects = {
        scout_wreck = 2, hulk = 2, warship_wreck = 1, lifeboat = 2, wreck_gunboat = 2, wreck_survey = 1,
        wreck_power = 1, wreck_hospital = 1,
      },
    },
  },
  traffic = {
    hauler = galaxy.hauler("wherry", "traders", { -1050, -1250 }, { scrap = 90 }),
    bastion_patrol = galaxy.patrol("bastion", "guild", { 1250, -650 }),
    harrier_patrol = galaxy.patrol("harrier", "guild", { 400, -300 }, 2),
    jackdaw = galaxy.pirates("jackdaw", { 1700, -3750 }),
    ticks = galaxy.pirates("tick", { 1450, -4200 }, 2),
  },
  sites = {
    -- The only door faces away from home, so a dog-leg ends in a hairpin, and the prize lies in a well at the far end.
    the_family_vault = {
      name = "The Family Vault", bearing = 40, distance = 5600, radius = 1300, hard = true,
      description = "A liner sixty years dead, with this year's ships inside her. The fort has reported it, \z
        correctly, eleven times.",
      advice = "The door faces away from home. Take the bend slowly, then turn round the bow.",
      wells = { { pos = { 0, -290 }, radius = 130, gravity = 12, reach = 300 } },
      structures = {
        { "hulk_liner", 0, 0, 90 }, { "site_hull", -820, 130, 90 }, { "site_ribs", -580, -200, 20 },
        { "site_rock", -260, 900 },
      },
      loads = {
        { "wreck_courier", -520, 700, 130 }, { "wreck_gunboat", -560, -20, 20 }, { "wreck_power", 0, -290, 80 },
      },
      spot = { pos = { 65, 60 }, heading = 90, radius = 58, mass = 400 },
    },
  },
})
