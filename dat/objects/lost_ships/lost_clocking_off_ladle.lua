return {
  name = "Ladle",
  kind = "rock",
  mass = 50000,
  radius = 64,
  armour = 1e9,
  friction = 0.1,
  sprite = "gfx/objects/lost_clocking_off_ladle.svg",
  shape = "disc",
}
