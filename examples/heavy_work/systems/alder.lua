-- Named tables merge key by key, so this changes one price and leaves the rest of Alder alone.
---@type SystemFile
return { based_on = "alder", stations = { haven = { port = { market = { ore = 1 } } } } }
