return { name = "Dot Hobb", role = "The fourth daughter", portrait = "gfx/portraits/side_hobb.svg" }
