return {
  name = "Slag belt",
  kind = "system",
  description = "Furnace slag, poured over the hull and left to set. Ugly, and very hard to get through.",
  size = "medium",
  price = 14000,
  sold_at = { "mining_gear", "black_market" },
  mass = 70,
  add = { armour = 380 },
  multiply = { speed = 0.94 },
}
