return {
  name = "Engine tune",
  kind = "system",
  description = "More speed, from plating that has been drilled for lightness.",
  price = 10000,
  sold_at = { "chandler", "black_market" },
  multiply = { thrust = 1.1, speed = 1.1, armour = 0.9 },
}
