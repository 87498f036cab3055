-- A tonne is one person, with a seat and luggage. No market trades them.
return { name = "Passengers", price = 0, unit = { "passenger", "passengers" } }
