return { name = "Traffic control", portrait = "gfx/portraits/control.svg" }
