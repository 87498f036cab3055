return { name = "Medicine", price = 900, swing = 0.3 }
