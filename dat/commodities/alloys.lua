return { name = "Alloys", price = 320, swing = 0.22 }
