return { id = "set_pieces", name = "Set pieces", version = "1.0", description = "Ten kinds of short mission." }
