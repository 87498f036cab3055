return { name = "Machinery", price = 460, swing = 0.21 }
