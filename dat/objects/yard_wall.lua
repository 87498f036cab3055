return {
  name = "Yard wall",
  kind = "wreck",
  fixed = true,
  radius = 400,
  -- The ends are tapered and the plating is slick, so that a load which clips one slides past.
  friction = 0.1,
  colour = "#e0a83c",
  shape = {
    { 1, -0.02 }, { 1, 0.02 }, { 0.96, 0.06 }, { 0.88, 0.08 }, { -0.88, 0.08 }, { -0.96, 0.06 },
    { -1, 0.02 }, { -1, -0.02 }, { -0.96, -0.06 }, { -0.88, -0.08 }, { 0.88, -0.08 }, { 0.96, -0.06 },
  },
}
