return { name = "Sister Bede", role = "Under a vow of silence", portrait = "gfx/portraits/regular_bede.svg" }
