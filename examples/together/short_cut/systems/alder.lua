return { based_on = "alder", links = append{ "cinder" } }
