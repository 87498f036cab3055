return { name = "Sunil Rao", role = "Minutes secretary", portrait = "gfx/portraits/regular_sunil.svg" }
