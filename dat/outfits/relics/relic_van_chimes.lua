local loads = require("loads")

local RANGE, QUEUE = 800, 150 -- m
local HEAVIEST, FASTEST, FORCE = 150, 90, 6000 -- t, m/s and kN

return {
  name = "Ice-cream chimes",
  kind = "gear",
  description = "Everything loose of 150 t or less within 800 m comes running, and stops 150 m short. The tune \z
    cannot be changed.",
  price = 14000,
  mass = 1,
  active = { cooldown = 10, duration = 12, drain = 4 },
  on = {
    activate = function(_, _, memory) memory.playing = true end,
    deactivate = function(_, _, memory) memory.playing = nil end,

    ---@param ship Ship
    ---@param memory table
    pulse = function(ship, _, memory)
      for _, thing in ipairs(memory.playing and ship:nearby({ disabled = true, range = RANGE, most = 20 }) or {}) do
        if not thing.fixed and thing.mass <= HEAVIEST then
          local way = ship.pos - thing.pos
          local wanted = ship.vel + way:unit() * loads.within((way:length() - QUEUE) / 2, FASTEST)
          loads.drive(thing, wanted - thing.vel, FORCE)
        end
      end
    end,
  },
}
