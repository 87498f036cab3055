-- This is a thatched public house on a trailer.
return {
  name = "The Gleaners",
  kind = "wreck",
  mass = 220,
  armour = 5000,
  radius = 55,
  sprite = "gfx/objects/side_pub.svg",
  shape = {
    { 0.96, -0.62 }, { -0.96, -0.62 }, { -0.96, 0.62 }, { 0.96, 0.62 },
  },
}
