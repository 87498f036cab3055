return { name = "Volatiles", price = 260, swing = 0.34 }
