return {
  name = "Store shed",
  description = "Keeps up to six loads until you want to sell them, with whatever they earned on the way in.",
  port = "own_yard",
  rank = "journeyman",
  price = 8000,
  after = { "yard_deed" },
  object = "module_store",
  from = "lee_shore",
  pos = { 125, 95 },
  heading = 90,
  adds = { stores = 6 },
}
