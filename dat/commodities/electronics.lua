return { name = "Electronics", price = 1100, swing = 0.28 }
