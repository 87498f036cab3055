-- This is a hopper that drops small lamps behind it.
return {
  name = "Lamp sower",
  kind = "wreck",
  mass = 45,
  armour = 5000,
  radius = 26,
  sprite = "gfx/objects/side_pen.svg",
  shape = "disc",
}
