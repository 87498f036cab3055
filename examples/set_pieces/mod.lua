return { id = "set_pieces", name = "Set pieces", version = "1.0", description = "Ten short missions, one of each kind." }
