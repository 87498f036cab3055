-- This lies in The Other Clock, in Compline.
return {
  name = "Pendulum bob",
  kind = "wreck",
  mass = 800,
  radius = 55,
  armour = 9000,
  price = 9000,
  sprite = "gfx/objects/site_core_gilt.svg",
  shape = "disc",
}
