return { name = "Kit Pim", role = "Vane Nine", portrait = "gfx/portraits/firm_kit.svg" }
