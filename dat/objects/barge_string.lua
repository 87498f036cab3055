local wrecks = require("wrecks")

return {
  based_on = "dumb_barge",
  on = {
    ---@param lead Ship
    ---@param memory table
    pulse = function(lead, _, memory)
      if not memory.coupled then
        memory.coupled = true
        wrecks.couple(lead, math.random(1, 2))
      end
    end,
  },
}
