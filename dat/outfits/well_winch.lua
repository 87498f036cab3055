return {
  name = "Well winch",
  kind = "winch",
  description = "Pulls several times harder than the boat that carries it. Hold on to something.",
  size = "large",
  price = 70000,
  sold_at = { "tow_gear" },
  mass = 70,
  reel_speed = 36,
  pull = 420000,
  capacity = 1600,
}
