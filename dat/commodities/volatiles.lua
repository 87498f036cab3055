return { name = "Volatiles", price = 210, swing = 0.22 }
