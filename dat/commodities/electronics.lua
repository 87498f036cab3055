return { name = "Electronics", price = 750, swing = 0.18 }
