return {
  name = "Racing winch",
  kind = "winch",
  description = "Takes up slack faster than you can make it. Ease the throttle if you want it to haul.",
  size = "medium",
  price = 8500,
  sold_at = { "tow_gear", "black_market" },
  mass = 4,
  reel_speed = 110,
  pull = 15000,
  capacity = 450,
}
