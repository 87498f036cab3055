return { name = "Little Maud", role = "Chucker-out", portrait = "gfx/portraits/side_maud.svg" }
