return {
  name = "Surveyor's winch",
  kind = "winch",
  description = "Quick, strong, and a kilometre deep. The drum is marked in fathoms.",
  size = "medium",
  price = 15000,
  mass = 4,
  reel_speed = 75,
  pull = 45000,
  capacity = 1000,
}
