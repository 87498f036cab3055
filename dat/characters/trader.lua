return { name = "Trader", portrait = "gfx/portraits/trader.svg" }
