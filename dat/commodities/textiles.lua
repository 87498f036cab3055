return { name = "Textiles", price = 260, swing = 0.22 }
