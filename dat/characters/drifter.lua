return { name = "Stranded pilot", portrait = "gfx/portraits/drifter.svg" }
