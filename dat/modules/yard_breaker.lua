return {
  name = "Breaker's jaws",
  description = "Breaks wrecks on the spot, so that the yard pays a quarter more for them.",
  port = "own_yard",
  rank = "master",
  price = 50000,
  after = { "yard_store" },
  object = "module_breaker",
  from = "stile",
  find = "find_tumbling",
  pos = { 0, -295 },
  heading = 270,
  adds = { salvage = 0.25 },
}
