return { name = "Dock hand", portrait = "gfx/portraits/dockhand.svg" }
