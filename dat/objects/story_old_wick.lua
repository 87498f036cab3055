return {
  name = "Old Wick",
  kind = "wreck",
  mass = 600,
  radius = 55,
  armour = 50000,
  sprite = "gfx/objects/story_old_wick.svg",
  shape = {
    { 0.82, 0 }, { 0.63, -0.53 }, { 0.14, -0.81 }, { -0.41, -0.71 }, { -0.77, -0.28 }, { -0.77, 0.28 },
    { -0.41, 0.71 }, { 0.14, 0.81 }, { 0.63, 0.53 },
  },
}
