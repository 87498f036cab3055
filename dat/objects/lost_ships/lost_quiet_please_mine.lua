-- A mine that listens.
return {
  name = "Mine",
  kind = "pod",
  mass = 3,
  radius = 16,
  armour = 4000,
  friction = 0.1,
  sprite = "gfx/objects/lost_quiet_please_mine.svg",
  shape = "disc",
}
