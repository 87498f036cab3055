return { name = "Grain", price = 120, swing = 0.22 }
