return { based_on = "guild", illegal = { "moonshine" } }
