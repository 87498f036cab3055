return {
  name = "Canteen",
  description = "Has bunks for two more skippers, and an opinion of each.",
  port = "own_yard",
  rank = "deep_water",
  price = 100000,
  after = { "yard_bunkhouse" },
  object = "module_canteen",
  from = "saffron",
  find = "find_fragile",
  pos = { -151, 175 },
  heading = 180,
  bunks = 2,
}
