return {
  name = "Container frame",
  kind = "system",
  description = "A quarter more hold, stacked well outside the shield.",
  size = "large",
  price = 60000,
  sold_at = { "mining_gear" },
  mass = 60,
  multiply = { cargo = 1.25, shield = 0.7, turn = 0.88 },
}
