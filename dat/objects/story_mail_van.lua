return {
  name = "Mail van",
  kind = "wreck",
  mass = 110,
  radius = 30,
  armour = 2500,
  sprite = "gfx/objects/scout_wreck.svg",
}
