-- This is a grain ship with four hatches.
return {
  name = "Plain Dealing",
  kind = "wreck",
  mass = 900,
  radius = 85,
  armour = 5000,
  sprite = "gfx/objects/lights_prize.svg",
  shape = {
    { 0.98, 0 }, { 0.78, -0.24 }, { 0.5, -0.31 }, { -0.72, -0.31 }, { -0.95, -0.2 }, { -0.95, 0.2 },
    { -0.72, 0.31 }, { 0.5, 0.31 }, { 0.78, 0.24 },
  },
}
