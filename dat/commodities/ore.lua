return { name = "Ore", price = 200, swing = 0.34 }
