return {
  name = "Ballast",
  kind = "wreck",
  mass = 5000,
  radius = 75,
  armour = 1e7,
  friction = 0.6,
  sprite = "gfx/objects/lost_beginners_luck_ballast.svg",
  shape = "disc",
}
