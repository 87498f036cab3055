return { name = "Dunnock", role = "Gannet's lookout", portrait = "gfx/portraits/dunnock.svg" }
