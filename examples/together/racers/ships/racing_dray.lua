local util = require("util")

return {
  based_on = "dray", name = "Racing Dray", speed = util.tuned(230), sprite = "hull.svg", formerly = { "hot_dray" },
}
