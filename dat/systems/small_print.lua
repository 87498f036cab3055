local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Small Print",
  region = "The Long Market",
  description = "The Market's lawyers drew up a contract with no loophole in it, from the inside. They have not been \z
    seen since.",
  pos = { -33, -9 },
  hidden = true,
  links = { "tally" },
  sky = galaxy.sky("market", 172),
  planets = {
    asterisk = galaxy.planet("ice", { name = "Asterisk", pos = { 900, -500 }, radius = 70, seed = 612 }),
  },
  sites = {
    -- Lines of gantries, each closer than the last, must be followed from end to end, uphill and in fog.
    the_terms = {
      name = "The Terms and Conditions", bearing = 170, distance = 3300, radius = 2650, hard = true,
      description = "The contract was set out full size, so that nobody could complain. It gets harder to read \z
        toward the foot.",
      advice = "Follow each line to its open end, and climb to the next. Keep the tow line short.",
      wells = { { pos = { -1000, 0 }, radius = 900, gravity = 16, reach = 1700 } },
      fog = { { pos = { -400, 0 }, radius = 1000, sight = 520 } },
      structures = {
        { "site_core_slate", -1200, 0 }, { "site_gantry", 950, -600, 90 }, { "site_gantry", 950, -200, 90 },
        { "site_gantry", 950, 200, 90 }, { "site_gantry", 400, -200, 90 }, { "site_gantry", 400, 200, 90 },
        { "site_gantry", 400, 600, 90 }, { "site_gantry", -80, -600, 90 }, { "site_gantry", -80, -200, 90 },
        { "site_gantry", -80, 200, 90 }, { "site_gantry", -500, -200, 90 }, { "site_gantry", -500, 200, 90 },
        { "site_gantry", -500, 600, 90 }, { "site_gantry", -1250, -820, 0 }, { "site_gantry", -850, -820, 0 },
        { "site_gantry", -450, -820, 0 }, { "site_gantry", -50, -820, 0 }, { "site_gantry", 350, -820, 0 },
        { "site_gantry", 750, -820, 0 }, { "site_gantry", -1250, 820, 0 }, { "site_gantry", -850, 820, 0 },
        { "site_gantry", -450, 820, 0 }, { "site_gantry", -50, 820, 0 }, { "site_gantry", 350, 820, 0 },
        { "site_gantry", 750, 820, 0 }, { "site_gantry", -1460, -600, 90 }, { "site_gantry", -1460, -200, 90 },
        { "site_gantry", -1460, 200, 90 }, { "site_gantry", -1460, 600, 90 },
      },
      loads = {
        { "wreck_gunboat", 445, 1, 99 }, { "wreck_hospital", -16, -2, 88 }, { "wreck_power", -441, -8, 86 },
        { "prize_deed_box", -955, 0, 90 },
      },
      spot = { pos = { 710, -300 }, heading = 90, radius = 55, mass = 330 },
    },
  },
})
