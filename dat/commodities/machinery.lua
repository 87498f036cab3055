return { name = "Machinery", price = 650, swing = 0.32 }
