return { name = "Smith", role = "Water bailiff", portrait = "gfx/portraits/side_smith.svg" }
