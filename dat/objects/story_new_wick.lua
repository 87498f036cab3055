return {
  name = "New Wick",
  kind = "wreck",
  mass = 600,
  radius = 55,
  armour = 50000,
  sprite = "gfx/stations/beacon.svg",
}
