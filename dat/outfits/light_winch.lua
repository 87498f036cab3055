return {
  name = "Light winch",
  kind = "winch",
  description = "Quick on a slack line, and stalls under any real load.",
  price = 2000,
  sold_at = { "chandler", "tow_gear" },
  mass = 1,
  reel_speed = 60,
  pull = 5000,
  capacity = 300,
}
