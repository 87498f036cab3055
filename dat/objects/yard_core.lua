return {
  name = "The Plumb",
  kind = "rock",
  fixed = true,
  radius = 260,
  friction = 0.8,
  colour = "#9a86c8",
  shape = "disc",
}
