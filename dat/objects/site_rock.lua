return { name = "Rock", kind = "rock", fixed = true, radius = 80, friction = 0.3, colour = "#a89a8c" }
