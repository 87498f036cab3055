-- This is a room torn from a dock, with its racks of cases.
return {
  name = "Left Luggage office",
  kind = "wreck",
  mass = 600,
  radius = 62,
  armour = 5000,
  sprite = "gfx/objects/lights_office.svg",
  shape = {
    { 0.88, -0.3 }, { 0.7, -0.56 }, { -0.72, -0.56 }, { -0.9, -0.38 }, { -0.9, 0.38 }, { -0.72, 0.56 },
    { 0.7, 0.56 }, { 0.88, 0.3 },
  },
}
