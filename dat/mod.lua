return { id = "base", name = "Towline", version = "0.1.0" }
