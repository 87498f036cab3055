-- Loads of 10,000 to 50,000 t, which no one tug can manage.
return require("tug_contracts").mission({
  rank = "deep_water", crew = 2, pull = 300000, fee = 23000,
  grounds = { "anchored", "well", "anchored", "adrift" },
  roads = true,
  loads = {
    {
      object = "heavy_caisson", title = "All hands to the wall",
      text = "The other half of the harbour wall is wanted at {}. It is the stubborn half.",
    },
    {
      object = "heavy_furnace", title = "A furnace, still lit", pull = 330000, fee = 25000,
      text = "{} is taking on a blast furnace. It must not be let go out, or let go.",
    },
    {
      object = "heavy_cathedral", title = "Moving in mysterious ways", rank = "commodore", pull = 400000, fee = 28000,
      text = "The travelling cathedral is due at {} for the festival. Evensong will go ahead as usual, so mind \z
        the bumps.",
    },
    {
      object = "heavy_berg", title = "Ice, to go", rank = "commodore", pull = 500000, fee = 32000,
      text = "{} has ordered ice. It was asked how much, and made a gesture.",
    },
    {
      object = "heavy_town", title = "A change of address", rank = "commodore", pull = 620000, fee = 37000,
      text = "The town of Nether Stopping has voted to be nearer to {}. The bandstand is to end up facing the \z
        same way.",
    },
  },
})
