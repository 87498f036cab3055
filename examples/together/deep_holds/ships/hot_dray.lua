-- The ship has been renamed since this was written, and the patch follows it.
return { based_on = "hot_dray", cargo = 45 }
