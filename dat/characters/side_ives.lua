return { name = "Brother Ives", role = "Keeper of the last lamp", portrait = "gfx/portraits/side_ives.svg" }
