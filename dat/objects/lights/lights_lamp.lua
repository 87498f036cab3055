-- This is a channel lamp on a raft.
return {
  name = "Green lamp",
  kind = "wreck",
  mass = 120,
  radius = 40,
  armour = 5000,
  sprite = "gfx/objects/lights_lamp.svg",
  shape = {
    { 0.92, 0 }, { 0.65, -0.65 }, { 0, -0.92 }, { -0.65, -0.65 }, { -0.92, 0 }, { -0.65, 0.65 },
    { 0, 0.92 }, { 0.65, 0.65 },
  },
}
