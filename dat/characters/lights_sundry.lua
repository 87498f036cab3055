return { name = "Mr Sundry", role = "Receiver of Wreck", portrait = "gfx/portraits/lights_sundry.svg" }
