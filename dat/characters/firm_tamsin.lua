return { name = "Tamsin Hobb", role = "Hobb and Daughters", portrait = "gfx/portraits/firm_tamsin.svg" }
