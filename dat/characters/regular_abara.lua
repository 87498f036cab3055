return { name = "Mrs Abara", role = "Beekeeper", portrait = "gfx/portraits/regular_abara.svg" }
