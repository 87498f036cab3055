return { name = "Ore", price = 130, swing = 0.22 }
