-- This is a slated chapel on a trailer.
return {
  name = "Chapel",
  kind = "wreck",
  mass = 5000,
  armour = 5000,
  radius = 60,
  sprite = "gfx/objects/side_chapel.svg",
  shape = {
    { 0.96, -0.62 }, { -0.96, -0.62 }, { -0.96, 0.62 }, { 0.96, 0.62 },
  },
}
