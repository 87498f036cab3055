return { name = "Ingrid Sole", role = "Ice cutter", portrait = "gfx/portraits/side_sole.svg" }
