return { based_on = "hulk", name = "Tumbling hauler", mass = 600, radius = 80, armour = 8000, price = 0 }
