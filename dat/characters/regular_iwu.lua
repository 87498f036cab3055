return { name = "Dr Iwu", role = "Reader in uncertainty", portrait = "gfx/portraits/regular_iwu.svg" }
