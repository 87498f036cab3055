return { name = "Miner", portrait = "gfx/portraits/miner.svg" }
