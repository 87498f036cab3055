return { name = "Nan Troy", role = "The Polisher", portrait = "gfx/portraits/side_troy.svg" }
