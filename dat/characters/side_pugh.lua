return { name = "Idris Pugh", role = "Bandmaster", portrait = "gfx/portraits/side_pugh.svg" }
