-- This is a copper lid, with a label on its knob.
return {
  name = "The Kettle's lid",
  kind = "wreck",
  mass = 220,
  radius = 45,
  armour = 5000,
  sprite = "gfx/objects/lights_lid.svg",
  shape = {
    { 0.94, 0 }, { 0.76, -0.55 }, { 0.29, -0.89 }, { -0.29, -0.89 }, { -0.76, -0.55 }, { -0.94, 0 },
    { -0.76, 0.55 }, { -0.29, 0.89 }, { 0.29, 0.89 }, { 0.76, 0.55 },
  },
}
