return { name = "Odile Marrow", role = "Yard owner at Haven", portrait = "gfx/portraits/odile.svg" }
