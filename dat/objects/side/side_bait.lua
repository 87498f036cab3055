-- This is a cabin trunk with a name on its label.
return {
  name = "Trunk",
  kind = "wreck",
  mass = 25,
  armour = 5000,
  radius = 22,
  sprite = "gfx/objects/side_bait.svg",
  shape = {
    { 0.92, -0.62 }, { -0.92, -0.62 }, { -0.92, 0.62 }, { 0.92, 0.62 },
  },
}
