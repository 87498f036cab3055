return { based_on = "alder", stations = { haven = { port = { escorts = append{ "magpie" } } } } }
