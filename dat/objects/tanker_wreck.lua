return {
  name = "Tanker wreck",
  kind = "wreck",
  mass = 900,
  radius = 70,
  armour = 6000,
  price = 3800,
  sprite = "gfx/objects/tanker_wreck.svg",
}
