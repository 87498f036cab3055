-- This is a tooth from a breaker's jaws.
return {
  name = "Bad tooth",
  kind = "wreck",
  mass = 170,
  armour = 5000,
  radius = 48,
  sprite = "gfx/objects/side_tooth.svg",
  shape = {
    { 0.96, 0.3 }, { 0.84, 0 }, { 0.96, -0.3 }, { 0.7, -0.58 }, { 0.1, -0.54 },
    { -0.94, -0.4 }, { -0.94, 0.4 }, { 0.1, 0.54 }, { 0.7, 0.58 },
  },
}
