return {
  name = "Empty lifeboat",
  kind = "wreck",
  mass = 30,
  radius = 18,
  armour = 300,
  price = 450,
  sprite = "gfx/objects/lifeboat.svg",
}
