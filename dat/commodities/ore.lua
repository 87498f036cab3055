return { name = "Ore", price = 200 }
