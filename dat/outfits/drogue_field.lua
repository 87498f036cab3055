return {
  name = "Drogue field",
  kind = "system",
  description = "Stiff stabilizers and big brakes, for when the load is towing you.",
  size = "medium",
  price = 14000,
  sold_at = { "tow_gear", "mining_gear" },
  mass = 5,
  multiply = { stabilization = 2.5, reverse_thrust = 1.6, speed = 0.92 },
}
