return {
  name = "Deep-drum winch",
  kind = "winch",
  description = "A kilometre of line, for loads that you would rather not stand next to.",
  size = "medium",
  price = 10000,
  sold_at = { "tow_gear", "mining_gear" },
  mass = 9,
  reel_speed = 50,
  pull = 24000,
  capacity = 1000,
}
