-- A cattle boat, with horns for aerials and a towing ring in her nose.
return {
  name = "Right of Way",
  kind = "wreck",
  mass = 1400,
  radius = 90,
  armour = 4000,
  friction = 0.1,
  sprite = "gfx/objects/lost_right_of_way.svg",
  shape = {
    { 0.96, 0 }, { 0.92, 0.12 }, { 0.74, 0.2 }, { 0.56, 0.2 }, { 0.4, 0.33 },
    { -0.74, 0.33 }, { -0.98, 0.18 }, { -0.98, -0.18 }, { -0.74, -0.33 }, { 0.4, -0.33 },
    { 0.56, -0.2 }, { 0.74, -0.2 }, { 0.92, -0.12 },
  },
}
