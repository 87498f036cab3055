return {
  name = "Fuel store",
  kind = "wreck",
  mass = 20000,
  radius = 130,
  armour = 30000,
  sprite = "gfx/stations/refinery.svg",
}
