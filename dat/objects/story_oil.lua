return {
  name = "Lamp oil",
  kind = "wreck",
  mass = 800,
  radius = 55,
  armour = 8000,
  sprite = "gfx/objects/fuel_tank.svg",
}
