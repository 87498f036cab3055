return { name = "Moonshine", price = 300 }
