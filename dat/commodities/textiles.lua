return { name = "Textiles", price = 330, swing = 0.34 }
