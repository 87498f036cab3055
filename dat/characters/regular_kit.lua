return { name = "Kit", role = "Collects the glasses", portrait = "gfx/portraits/regular_kit.svg" }
