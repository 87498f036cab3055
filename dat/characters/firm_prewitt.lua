return { name = "Miss Prewitt", role = "Your book-keeper", portrait = "gfx/portraits/firm_prewitt.svg" }
