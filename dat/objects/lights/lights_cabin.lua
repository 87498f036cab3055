-- This is a first-class cabin with a price chalked on its roof.
return {
  name = "Miss Amory's cabin",
  kind = "wreck",
  mass = 260,
  radius = 46,
  armour = 5000,
  sprite = "gfx/objects/lights_cabin.svg",
  shape = {
    { 0.92, -0.28 }, { 0.72, -0.54 }, { -0.72, -0.54 }, { -0.92, -0.28 }, { -0.92, 0.28 }, { -0.72, 0.54 },
    { 0.72, 0.54 }, { 0.92, 0.28 },
  },
}
