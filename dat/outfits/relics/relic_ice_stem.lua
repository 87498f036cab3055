return {
  name = "Icebreaker's stem",
  kind = "gear",
  description = "From the After You. Your collisions are harmless up to 150 m/s faster. It is usual to apologise.",
  price = 30000,
  mass = 14,
  padding = 150,
  add = { armour = 200 },
}
