local util = require("util")

return { based_on = "dray", name = "Punt", speed = util.tuned(230), sprite = "hull.svg" }
