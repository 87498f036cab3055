-- This is the copper boiler of a laundry.
return {
  name = "The Kettle",
  kind = "wreck",
  mass = 2200,
  radius = 90,
  armour = 5000,
  sprite = "gfx/objects/lights_kettle.svg",
  shape = {
    { 0.84, 0 }, { 0.68, -0.49 }, { 0.26, -0.8 }, { -0.26, -0.8 }, { -0.68, -0.49 }, { -0.84, 0 },
    { -0.68, 0.49 }, { -0.26, 0.8 }, { 0.26, 0.8 }, { 0.68, 0.49 },
  },
}
