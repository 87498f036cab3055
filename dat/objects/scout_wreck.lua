return {
  name = "Scout wreck",
  kind = "wreck",
  mass = 80,
  radius = 28,
  armour = 900,
  price = 750,
  sprite = "gfx/objects/scout_wreck.svg",
}
