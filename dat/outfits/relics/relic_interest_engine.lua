local loads = require("loads")

local RATE, MOST = 0.01, 1.35 -- Its growth in a second, and the greatest multiple of thrust.

return {
  name = "Interest engine",
  kind = "system",
  description = "From the Compound Interest. Your thrust grows by 1% a second while your line is taut, to 35% more. \z
    Letting go closes the account.",
  price = 26000,
  mass = 4,
  on = {
    ---@param ship Ship
    ---@param memory { balance: number? }
    pulse = function(ship, _, memory)
      local line = loads.line_of(ship)
      if not line and memory.balance then
        memory.balance = nil
        ship:modify("relic_interest_engine", nil)
      elseif line and line.tension > 0 then
        memory.balance = math.min((memory.balance or 1) * (1 + RATE * loads.PULSE), MOST)
        ship:modify("relic_interest_engine", { multiply = { thrust = memory.balance } })
      end
    end,
  },
}
