return { name = "Commodore Holt", role = "Guild command", portrait = "gfx/portraits/holt.svg" }
