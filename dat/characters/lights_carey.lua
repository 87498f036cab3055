return { name = "Mother Carey", role = "Keeper of the false lamps", portrait = "gfx/portraits/lights_carey.svg" }
