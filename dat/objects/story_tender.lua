return {
  name = "Beacon tender",
  kind = "wreck",
  mass = 160,
  radius = 34,
  armour = 4000,
  sprite = "gfx/ships/swift.svg",
}
