return {
  name = "Yard bollard",
  kind = "wreck",
  fixed = true,
  radius = 70,
  friction = 0.1,
  colour = "#e0a83c",
  shape = "disc",
}
