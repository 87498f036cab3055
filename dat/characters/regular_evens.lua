return { name = "Evens Malone", role = "Bookmaker", portrait = "gfx/portraits/regular_evens.svg" }
