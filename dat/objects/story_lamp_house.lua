return {
  name = "Lamp House",
  kind = "wreck",
  mass = 9000,
  radius = 150,
  armour = 200000,
  sprite = "gfx/stations/lighthouse.svg",
}
