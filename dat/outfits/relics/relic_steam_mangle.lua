return {
  name = "Steam mangle",
  kind = "winch",
  description = "Stronger than a geared winch and nearly three times as fast. The line comes in dry, and with a \z
    crease.",
  price = 14000,
  size = "medium",
  mass = 12,
  reel_speed = 70,
  pull = 110000,
  capacity = 600,
}
