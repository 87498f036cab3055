local galaxy = require("galaxy")
local reach = require("reach_sites")

return reach.system({
  name = "Last Lamp",
  region = "The Lamps",
  description = "Somebody was coming the other way after all. They stopped one jump short, lit a lamp that faces us, \z
    and waited to be asked in.",
  pos = { 69, 29 },
  hidden = true,
  links = { "snuff" },
  sky = galaxy.sky("lamps", 174),
  planets = {
    doormat = galaxy.planet("dusk", { name = "Doormat", pos = { -1900, 900 }, radius = 240, seed = 614 }),
  },
  sites = {
    -- The lamp shines down the length of the ship's deck, where one post throws a strip of shadow along the far wall.
    the_guest_wing = {
      name = "The Guest Wing", bearing = 20, distance = 3400, radius = 3150, hard = true,
      description = "Their ship, with a lamp at the door and every berth made up. Something in the hangar has a \z
        ribbon round it.",
      advice = "Keep the middle of the line in the post's shadow, along the wall across from the hangar.",
      heat = { { pos = { 1000, 150 }, radius = 2150, rate = 0.18 } },
      structures = {
        { "hulk_carrier", -450, 0, 0 }, { "site_great_lamp", 1000, 150 }, { "site_dolphin", 660, 200 },
        { "site_shade", 1150, -350, 17 },
      },
      loads = {
        { "prize_visitors_present", -600, -280, 0 }, { "wreck_survey", -380, -270, 90 },
        { "wreck_water", -1050, 110, 0 }, { "wreck_liner", -400, -760, 0 }, { "wreck_ark", 1000, 720, 0 },
      },
      spot = { pos = { -150, 200 }, heading = 0, radius = 55, mass = 330 },
    },
  },
})
