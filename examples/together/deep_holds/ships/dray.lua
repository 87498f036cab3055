return { based_on = "dray", cargo = 30 }
