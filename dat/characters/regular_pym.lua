return { name = "Mr Pym", role = "Loss adjuster", portrait = "gfx/portraits/regular_pym.svg" }
