-- An ice-cream boat, built to look the part.
return {
  name = "Stop Me and Buy One",
  kind = "wreck",
  mass = 380,
  radius = 50,
  armour = 4000,
  friction = 0.1,
  sprite = "gfx/objects/lost_stop_me.svg",
  shape = {
    { 0.98, 0 }, { 0.88, 0.3 }, { 0.6, 0.42 }, { 0.2, 0.4 }, { -0.8, 0.16 },
    { -0.98, 0.1 }, { -0.98, -0.1 }, { -0.8, -0.16 }, { 0.2, -0.4 }, { 0.6, -0.42 },
    { 0.88, -0.3 },
  },
}
