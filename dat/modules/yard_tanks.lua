return {
  name = "Fuel farm",
  description = "Makes fuel and repairs free at the yard.",
  port = "own_yard",
  rank = "journeyman",
  price = 18000,
  after = { "yard_deed" },
  object = "module_tanks",
  from = "verge",
  find = "find_sloshing",
  pos = { -133, -145 },
  heading = 180,
  adds = { upkeep = 0 },
}
