return {
  name = "Welding beam",
  kind = "beam",
  description = "Sold for mending hulls, and works as well in reverse. You will be close enough to wave.",
  price = 7500,
  sold_at = { "chandler", "mining_gear" },
  mass = 2,
  damage = 35,
  range = 300,
  energy = 11,
  arc = 14,
  colour = "#b0e0ff",
  look = "torch",
}
