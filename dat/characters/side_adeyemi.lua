return { name = "Mrs Adeyemi", role = "Keeps the urn", portrait = "gfx/portraits/side_adeyemi.svg" }
