return { name = "Lisle", role = "Butler", portrait = "gfx/portraits/side_lisle.svg" }
