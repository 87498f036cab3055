return { name = "Medicine", price = 620, swing = 0.2 }
