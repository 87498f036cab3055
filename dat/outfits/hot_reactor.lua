return {
  name = "Hot reactor",
  kind = "system",
  description = "Feeds anything that you can bolt on. The shield has never liked it.",
  size = "medium",
  price = 26000,
  sold_at = { "laboratory", "black_market" },
  mass = 14,
  add = { energy_regen = 36 },
  multiply = { shield = 0.85 },
}
