return { name = "Sister Prime", role = "Keeper of the pendulum", portrait = "gfx/portraits/side_prime.svg" }
