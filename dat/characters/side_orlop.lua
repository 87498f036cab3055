return { name = "Miss Orlop", role = "Hereditary stewardess", portrait = "gfx/portraits/side_orlop.svg" }
