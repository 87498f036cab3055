return {
  name = "Armour plate",
  kind = "system",
  description = "Heavy, cheap and it never runs flat.",
  price = 5000,
  sold_at = { "armoury", "mining_gear" },
  mass = 14,
  add = { armour = 110 },
}
