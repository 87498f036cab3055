return { name = "Ma Tibbet", role = "Retired pirate", portrait = "gfx/portraits/regular_tibbet.svg" }
