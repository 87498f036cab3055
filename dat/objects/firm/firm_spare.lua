return {
  name = "The Spare",
  kind = "wreck",
  mass = 30000,
  armour = 300000,
  radius = 240,
  sprite = "gfx/objects/firm_spare.svg",
  shape = "disc",
}
