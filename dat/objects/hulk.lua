return {
  name = "Ore hauler wreck",
  kind = "wreck",
  mass = 200,
  radius = 48,
  armour = 2500,
  price = 1100,
  sprite = "gfx/objects/hulk.svg",
}
