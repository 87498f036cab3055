return { id = "kestrel", name = "Kestrel", version = "1.0", description = "A new ship, with its own picture and gun." }
