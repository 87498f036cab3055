-- This is the brass bob of a great pendulum.
return {
  name = "The bob",
  kind = "wreck",
  mass = 2400,
  armour = 5000,
  radius = 50,
  sprite = "gfx/objects/side_bob.svg",
  shape = "disc",
}
