return {
  name = "Smelter",
  description = "Melts down whatever comes in, so that the yard pays a quarter more again, and its prices hardly \z
    fall.",
  port = "own_yard",
  rank = "commodore",
  price = 260000,
  after = { "yard_breaker", "yard_tanks", "yard_office", "yard_canteen", "yard_dock" },
  object = "module_smelter",
  from = "pippin",
  pos = { -265, 0 },
  heading = 180,
  adds = {
    salvage = 0.25, size = 12,
    description = "They can see the smelter from Verge, and have written to say so. There is a queue for the berth, \z
      a queue for the canteen, and a boy whose job is the kettle. Old Gudgeon has been to look. He says that the \z
      office was better where it was. It has not moved.",
  },
}
