return {
  name = "Fuel tank",
  kind = "pod",
  mass = 60,
  radius = 24,
  armour = 140,
  price = 100,
  contents = { volatiles = 10 },
  sprite = "gfx/objects/fuel_tank.svg",
}
