-- This is the waiting room of a dock, with benches under a glass roof.
return {
  name = "Gate Nine",
  kind = "wreck",
  mass = 3400,
  radius = 140,
  armour = 5000,
  sprite = "gfx/objects/lights_gate.svg",
  shape = {
    { 0.97, -0.16 }, { 0.8, -0.42 }, { -0.78, -0.42 }, { -0.96, -0.26 }, { -0.96, 0.26 }, { -0.78, 0.42 },
    { 0.8, 0.42 }, { 0.97, 0.16 },
  },
}
