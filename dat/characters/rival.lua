return { name = "Vane pilot", portrait = "gfx/portraits/rival.svg" }
