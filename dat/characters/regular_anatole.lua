return { name = "Anatole", role = "Ship's cook, resting", portrait = "gfx/portraits/regular_anatole.svg" }
