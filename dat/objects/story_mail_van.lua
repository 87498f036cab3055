local hull = require("hull")

return {
  name = "Mail van",
  kind = "wreck",
  mass = 110,
  radius = 30,
  armour = 2500,
  sprite = "gfx/objects/story_mail_van.svg",
  shape = hull.symmetric({
    { 0.96, 0.16 }, { 0.8, 0.38 }, { 0.46, 0.4 }, { 0.42, 0.52 }, { -0.76, 0.52 }, { -0.94, 0.3 },
  }),
}
