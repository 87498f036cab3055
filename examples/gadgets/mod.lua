return { id = "gadgets", name = "Gadgets", version = "1.0", description = "Five active outfits, a bank and a readout." }
