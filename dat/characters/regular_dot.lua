return { name = "Dot Haggerty", role = "Shot-firer", portrait = "gfx/portraits/regular_dot.svg" }
