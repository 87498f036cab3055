return {
  name = "Presentation winch",
  kind = "winch",
  description = "As strong as a geared winch, and more than twice as quick. It is engraved \"With the compliments of \z
    C. Vane\", and underneath, smaller, with the price.",
  size = "medium",
  price = 24000,
  mass = 6,
  reel_speed = 60,
  pull = 80000,
  capacity = 700,
}
