return { name = "Skua", role = "A Wrecker with no manners", portrait = "gfx/portraits/lights_skua.svg" }
