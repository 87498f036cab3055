-- A travelling library, with a reading room under a copper dome.
return {
  name = "Quiet Please",
  kind = "wreck",
  mass = 450,
  radius = 60,
  armour = 4000,
  friction = 0.1,
  sprite = "gfx/objects/lost_quiet_please.svg",
  shape = {
    { 0.98, 0 }, { 0.8, 0.26 }, { 0.56, 0.38 }, { -0.76, 0.38 }, { -0.98, 0.18 },
    { -0.98, -0.18 }, { -0.76, -0.38 }, { 0.56, -0.38 }, { 0.8, -0.26 },
  },
}
