-- This is a bronze bell, lying with its crown forward.
return {
  name = "Fog bell",
  kind = "wreck",
  mass = 180,
  radius = 42,
  armour = 5000,
  sprite = "gfx/objects/lights_bell.svg",
  shape = {
    { 0.92, -0.14 }, { 0.62, -0.4 }, { 0, -0.52 }, { -0.44, -0.62 }, { -0.66, -0.76 }, { -0.84, -0.6 },
    { -0.9, 0 }, { -0.84, 0.6 }, { -0.66, 0.76 }, { -0.44, 0.62 }, { 0, 0.52 }, { 0.62, 0.4 },
    { 0.92, 0.14 },
  },
}
