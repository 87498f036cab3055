-- This is a lifeboat with its cabin lights on.
return {
  name = "Ship's boat",
  kind = "wreck",
  mass = 60,
  radius = 24,
  armour = 5000,
  sprite = "gfx/objects/lights_boat.svg",
  shape = {
    { 0.96, 0 }, { 0.7, -0.36 }, { 0.2, -0.48 }, { -0.7, -0.46 }, { -0.92, -0.26 }, { -0.92, 0.26 },
    { -0.7, 0.46 }, { 0.2, 0.48 }, { 0.7, 0.36 },
  },
}
