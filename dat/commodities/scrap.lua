return { name = "Scrap", price = 150, swing = 0.34 }
