return { name = "Nell Marrow", role = "Skipper of the Patience", portrait = "gfx/portraits/nell.svg" }
