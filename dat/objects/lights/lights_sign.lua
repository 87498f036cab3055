-- This is an oval of armour plate, with a gilt ampersand.
return {
  name = "Mr Pipit's sign",
  kind = "wreck",
  mass = 200,
  radius = 105,
  armour = 5000,
  sprite = "gfx/objects/lights_sign.svg",
  shape = {
    { 0.98, 0 }, { 0.85, -0.37 }, { 0.49, -0.64 }, { 0, -0.74 }, { -0.49, -0.64 }, { -0.85, -0.37 },
    { -0.98, 0 }, { -0.85, 0.37 }, { -0.49, 0.64 }, { 0, 0.74 }, { 0.49, 0.64 }, { 0.85, 0.37 },
  },
}
