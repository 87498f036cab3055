return { name = "Ansa Teague", role = "Lamplighter technician", portrait = "gfx/portraits/ansa.svg" }
