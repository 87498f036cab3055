return {
  name = "Bare ribs",
  kind = "structure",
  radius = 200,
  -- The ends are tapered and the sides are slick, so that a load which clips it slides past.
  friction = 0.15,
  sprite = "gfx/objects/site_ribs.svg",
  shape = {
    { -1, -0.015 }, { -0.86, -0.1 }, { -0.575, -0.165 }, { -0.25, -0.175 },
    { 0.3, -0.175 }, { 0.6, -0.155 }, { 0.87, -0.09 }, { 1, -0.015 },
    { 1, 0.015 }, { 0.87, 0.09 }, { 0.6, 0.155 }, { 0.3, 0.175 },
    { -0.25, 0.175 }, { -0.575, 0.165 }, { -0.86, 0.1 }, { -1, 0.015 },
  },
}
