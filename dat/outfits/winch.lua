return {
  name = "Salvage winch",
  kind = "winch",
  description = "Hauls in even while a tug is pulling its hardest.",
  size = "medium",
  price = 7000,
  sold_at = { "tow_gear", "chandler" },
  mass = 5,
  reel_speed = 45,
  pull = 24000,
  capacity = 500,
}
