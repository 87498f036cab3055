-- This is the harvester that leads a town.
return {
  name = "Combine",
  kind = "wreck",
  mass = 5000,
  armour = 5000,
  radius = 75,
  sprite = "gfx/objects/side_combine.svg",
  shape = {
    { 0.96, -0.64 }, { -0.96, -0.64 }, { -0.96, 0.64 }, { 0.96, 0.64 },
  },
}
