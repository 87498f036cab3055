return { name = "Bram Okoro", role = "Compact tug master", portrait = "gfx/portraits/bram.svg" }
