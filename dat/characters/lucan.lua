return { name = "Keeper Lucan", role = "Head of the Lamplighters", portrait = "gfx/portraits/lucan.svg" }
