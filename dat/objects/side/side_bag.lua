-- This is a bale of tea in muslin.
return {
  name = "Tea bag",
  kind = "wreck",
  mass = 60,
  armour = 5000,
  radius = 36,
  sprite = "gfx/objects/side_bag.svg",
  shape = {
    { 0.84, -0.74 }, { -0.84, -0.74 }, { -0.84, 0.74 }, { 0.84, 0.74 },
  },
}
