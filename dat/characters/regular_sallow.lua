return { name = "Mr Sallow", role = "Cutter of epitaphs", portrait = "gfx/portraits/regular_sallow.svg" }
