return { name = "Scrap", price = 140, swing = 0.22 }
