return {
  name = "Geared winch",
  kind = "winch",
  description = "Will drag a tanker in against full thrust. Put the kettle on.",
  size = "medium",
  price = 17000,
  sold_at = { "tow_gear", "mining_gear" },
  mass = 11,
  reel_speed = 26,
  pull = 80000,
  capacity = 600,
}
