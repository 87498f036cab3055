-- This is the float on the free end of a boom chain.
return {
  name = "Chain shackle",
  kind = "wreck",
  mass = 150,
  radius = 32,
  armour = 5000,
  sprite = "gfx/objects/lights_shackle.svg",
  shape = {
    { 0.92, 0 }, { 0.65, -0.65 }, { 0, -0.92 }, { -0.65, -0.65 }, { -0.92, 0 }, { -0.65, 0.65 },
    { 0, 0.92 }, { 0.65, 0.65 },
  },
}
