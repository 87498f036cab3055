return { based_on = "game", start = { port = "near_jetty", system = "lake", ship = "dinghy", credits = 10 } }
