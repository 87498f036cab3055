return { name = "Wilf Garner", role = "Landlord of the Gleaners", portrait = "gfx/portraits/side_garner.svg" }
