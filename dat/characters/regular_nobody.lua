return { name = "Nobody", role = "Was not here", portrait = "gfx/portraits/regular_nobody.svg" }
