return {
  name = "Heavy winch",
  kind = "winch",
  description = "Slow, and all but impossible to stall.",
  size = "large",
  price = 36000,
  sold_at = { "tow_gear" },
  mass = 24,
  reel_speed = 30,
  pull = 220000,
  capacity = 1200,
}
