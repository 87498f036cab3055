return {
  name = "The deed",
  description = "Makes Gudgeon's Yard yours. It buys salvage at the usual price, and has room for nine modules.",
  port = "own_yard",
  rank = "journeyman",
  price = 12000,
  adds = {
    salvage = 1,
    description = "The card has gone from the window, and your name is on the door in chalk. Old Gudgeon \z
      writes now and then to ask whether the roof still drips. There is no weather here, and it does.",
  },
}
