return { name = "Mr Pipit", role = "Signwriter", portrait = "gfx/portraits/lights_pipit.svg" }
