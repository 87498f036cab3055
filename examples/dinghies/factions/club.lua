return { name = "The Club" }
