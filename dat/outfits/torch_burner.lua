return {
  name = "Torch burner",
  kind = "afterburner",
  description = "Outruns anything, and burns a jump's worth of fuel each second.",
  size = "medium",
  price = 21000,
  sold_at = { "black_market", "laboratory" },
  mass = 8,
  thrust = 2.6,
  speed = 2.3,
  fuel = 25,
}
