return {
  name = "Berth arm",
  kind = "structure",
  radius = 160,
  -- The ends are tapered and the sides are slick, so that a load which clips it slides past.
  friction = 0.1,
  sprite = "gfx/objects/berth_arm.svg",
  shape = {
    { 1, -0.016 }, { 0.944, -0.059 }, { 0.812, -0.1 }, { -0.812, -0.1 },
    { -0.944, -0.059 }, { -1, -0.016 }, { -1, 0.016 }, { -0.944, 0.059 },
    { -0.812, 0.1 }, { 0.812, 0.1 }, { 0.944, 0.059 }, { 1, 0.016 },
  },
}
