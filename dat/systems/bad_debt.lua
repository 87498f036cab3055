local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Bad Debt",
  region = "The Long Market",
  description = "A bank lent itself all its own money here, and then foreclosed. The system was written off.",
  pos = { -44, -4 },
  hidden = true,
  links = { "florin" },
  sky = galaxy.sky("market", 171),
  planets = {
    collateral = galaxy.planet("sand", { name = "Collateral", pos = { 700, 300 }, radius = 280, seed = 611 }),
  },
  sites = {
    -- No tug has the thrust to lift the strongroom, so a Derrick must winch it up from outside the well.
    the_principal = {
      name = "The Principal", bearing = 290, distance = 3800, radius = 1700, hard = true,
      description = "The bank put everything it was owed in one place, and the strongroom fell in. So did the \z
        bailiffs.",
      advice = "Do not fly in. Pin a Derrick just outside the edge, harpoon the strongroom, and winch.",
      wells = { { radius = 300, gravity = 60, reach = 1250 }, { radius = 700, gravity = 98, reach = 1300 } },
      structures = {
        { "site_core_vault", 0, 0 }, { "site_gantry", 1372, -554, 68 }, { "site_gantry", 1372, 554, 112 },
        { "site_gantry", -257, 1458, -170 }, { "site_gantry", -1480, 0, -90 }, { "site_gantry", -257, -1458, -10 },
      },
      loads = {
        { "prize_strongroom", 280, 0, 90 }, { "wreck_gunboat", 82, 226, 166 }, { "wreck_power", -214, 154, -108 },
        { "wreck_freighter", -198, -166, -50 }, { "wreck_tug", 102, -219, 25 },
      },
    },
    -- The assets float in a ring of wells, and come out by the saddles, of which the two nearest home are barred.
    the_creditors = {
      name = "The Creditors' Meeting", bearing = 160, distance = 4000, radius = 1850, hard = true,
      description = "Five creditors sit round what is left. None can take it while the others are looking.",
      advice = "Keep midway between two cores, and go through fast. The wide gaps are at the back.",
      wells = {
        { pos = { 1050, 0 }, radius = 400, gravity = 40, reach = 780 },
        { pos = { 324, 999 }, radius = 400, gravity = 40, reach = 780 },
        { pos = { -849, 617 }, radius = 400, gravity = 40, reach = 780 },
        { pos = { -849, -617 }, radius = 400, gravity = 40, reach = 780 },
        { pos = { 324, -999 }, radius = 400, gravity = 40, reach = 780 },
      },
      structures = {
        { "site_core_gilt", 1050, 0 }, { "site_core_slate", 324, 999 }, { "site_core_vault", -849, 617 },
        { "site_core_vault", -849, -617 }, { "site_core_slate", 324, -999 }, { "site_gantry", 688, 500, 126 },
        { "site_gantry", 688, -500, 54 }, { "site_dolphin", -263, 808 }, { "site_dolphin", -263, -808 },
      },
      loads = {
        { "wreck_liner", 40, 0, 90 }, { "wreck_yacht", -130, 170, 30 }, { "wreck_hospital", -649, 442, 25 },
        { "wreck_power", -648, -446, 148 }, { "wreck_gunboat", 809, 0, -84 },
      },
      spot = { pos = { -200, -40 }, heading = 0, radius = 55, mass = 330 },
    },
  },
})
