return { name = "Corwin Vane", role = "Vane Salvage", portrait = "gfx/portraits/vane.svg" }
