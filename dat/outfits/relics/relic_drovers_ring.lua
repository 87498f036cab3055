local loads = require("loads")

local FORCE, SLACK = 8000, 100 -- kN

return {
  name = "Drover's ring",
  kind = "gear",
  description = "Brakes a load that is overrunning a slack line, with up to 8,000 kN. It stops when you stop, \z
    like a well-led bull.",
  price = 14000,
  mass = 3,
  on = {
    ---@param ship Ship
    pulse = function(ship)
      local line, load = loads.line_of(ship)
      if line and load and load.disabled and not load.fixed and line.tension < SLACK and not ship.autopilot then
        local toward = (ship.pos - load.pos):unit()
        local closing = math.min((load.vel - ship.vel):dot(toward), load.vel:dot(toward))
        if closing > 0 and not ship.arriving then
          loads.drive(load, toward * -closing, FORCE)
        end
      end
    end,
  },
}
