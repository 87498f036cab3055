return { name = "Purser Tolliver", role = "Of the liner", portrait = "gfx/portraits/tolliver.svg" }
