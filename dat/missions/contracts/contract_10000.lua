-- Loads of up to 10,000 t, for a deep-space tug.
return require("tug_contracts").mission({
  rank = "deep_water", pull = 200000, fee = 13500,
  roads = true,
  loads = {
    {
      object = "wreck_liner", title = "The last cruise",
      text = "A liner is forty years late at {}. Some of the luggage is still being waited for.",
    },
    {
      object = "wreck_cruiser", title = "Paying off",
      text = "A cruiser is to be broken up at {}. An admiral will make a speech, so do not hurry.",
    },
    {
      object = "heavy_caisson", title = "A new harbour wall",
      text = "{} has ordered a harbour wall, and the makers have left it with a neighbour.",
    },
  },
})
