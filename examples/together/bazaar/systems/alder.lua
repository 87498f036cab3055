return { based_on = "alder", stations = { haven = { port = { tags = append{ "black_market" } } } } }
