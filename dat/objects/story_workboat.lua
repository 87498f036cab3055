return {
  name = "Workboat",
  kind = "wreck",
  mass = 30,
  radius = 18,
  armour = 1500,
  sprite = "gfx/objects/lifeboat.svg",
}
