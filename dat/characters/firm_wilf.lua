return { name = "Wilf Pim", role = "Pim and Son", portrait = "gfx/portraits/firm_wilf.svg" }
