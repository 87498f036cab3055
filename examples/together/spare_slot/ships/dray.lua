return { based_on = "dray", slots = append{ { kind = "system" } } }
