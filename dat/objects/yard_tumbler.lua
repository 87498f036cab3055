return { based_on = "hulk", name = "Tumbling hauler", mass = 1200, radius = 80, armour = 8000, price = 0 }
