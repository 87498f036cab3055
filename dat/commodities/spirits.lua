return { name = "Spirits", price = 540, swing = 0.21 }
