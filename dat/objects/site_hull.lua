return {
  name = "Dead hull",
  kind = "structure",
  radius = 300,
  -- The ends are tapered and the sides are slick, so that a load which clips it slides past.
  friction = 0.15,
  sprite = "gfx/objects/site_hull.svg",
  shape = {
    { -1, -0.01 }, { -0.92, -0.067 }, { -0.75, -0.113 }, { -0.5, -0.125 },
    { 0.533, -0.125 }, { 0.767, -0.107 }, { 0.933, -0.057 }, { 1, -0.01 },
    { 1, 0.01 }, { 0.933, 0.057 }, { 0.767, 0.107 }, { 0.533, 0.125 },
    { -0.5, 0.125 }, { -0.75, 0.113 }, { -0.92, 0.067 }, { -1, 0.01 },
  },
}
