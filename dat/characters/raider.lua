return { name = "Wrecker pilot", portrait = "gfx/portraits/raider.svg" }
