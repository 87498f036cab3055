return { name = "Spirits", price = 760, swing = 0.32 }
