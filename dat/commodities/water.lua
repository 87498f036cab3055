return { name = "Water", price = 70, swing = 0.3 }
