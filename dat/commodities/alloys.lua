return { name = "Alloys", price = 430, swing = 0.34 }
