return { name = "Gannet", role = "Chief of the Wreckers", portrait = "gfx/portraits/gannet.svg" }
