return {
  name = "Fuel bunker",
  kind = "system",
  description = "Gives part of the hold over to fuel, for towing things home from a long way out.",
  size = "medium",
  price = 18000,
  sold_at = { "chandler", "mining_gear" },
  mass = 18,
  add = { fuel = 200, cargo = -15 },
}
