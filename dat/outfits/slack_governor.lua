return {
  name = "Slack governor",
  kind = "system",
  description = "Persuades the stabilizers to look the other way. Faster flat out, and the brakes are not what they "
    .. "were.",
  price = 12000,
  sold_at = { "black_market", "laboratory" },
  mass = 1,
  multiply = { stabilization = 0.45, reverse_thrust = 0.8 },
}
