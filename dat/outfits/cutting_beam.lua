return {
  name = "Cutting beam",
  kind = "beam",
  description = "Made for rock. It cannot miss, if you can get close and keep it fed.",
  size = "medium",
  price = 15000,
  sold_at = { "mining_gear" },
  mass = 6,
  damage = 55,
  range = 420,
  energy = 16,
  arc = 10,
  colour = "#58f0a0",
}
