return {
  name = "Dry dock",
  description = "Mends the loads in the store shed, a tenth each minute of flight, and sells tugs.",
  port = "own_yard",
  rank = "deep_water",
  price = 140000,
  after = { "yard_store", "yard_chandlery" },
  object = "module_dock",
  from = "verge",
  pos = { 285, 0 },
  heading = 0,
  adds = { mending = 0.0017, tags = { "tug_yard" } },
}
