return {
  name = "Debris",
  kind = "debris",
  mass = 0.5,
  radius = 8,
  armour = 10,
  lifetime = 25,
  sprite = "gfx/objects/debris.svg",
  shape = {
    { 0.72, 0.26 }, { 0.17, 0.63 }, { -0.3, 0.76 }, { -0.89, 0.28 }, { -0.42, -0.7 }, { 0.53, -0.61 },
  },
}
