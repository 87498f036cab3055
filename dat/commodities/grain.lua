return { name = "Grain", price = 120 }
