return { id = "base", name = "Towline", version = "0.2.0" }
