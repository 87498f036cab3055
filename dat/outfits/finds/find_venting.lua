local loads = require("loads")

local PERIOD, BLOW = 8, 2 -- s from one blow to the next, and of blowing
local BLOWS = 10
local ACCELERATION, MOST_FORCE = 11, 5000 -- m/s² and kN

return {
  name = "Leaking tank",
  kind = "find",
  description = "It blows every few seconds, and shoves the hull sideways. Leave room, or wait it out.",
  tone = "hazard",
  icon = "gfx/outfits/find_venting.svg",
  obvious = true,
  on = {
    ---@param load Ship
    ---@param memory table
    pulse = function(load, _, memory)
      if not loads.is_woken(load, memory) or load.arriving then
        return
      end
      memory.time = (memory.time or 0) + loads.PULSE
      local to_next = PERIOD - BLOW - memory.time % PERIOD
      memory.gauge = 1 - memory.time / (PERIOD * BLOWS)
      memory.note = to_next > 0 and tr("Blows in {} s", math.ceil(to_next)) or tr("Blowing")
      if memory.gauge <= 0 then
        load:remove_find("find_venting")
        loads.announce(load, tr("The leak sighs, and is empty."))
      elseif to_next <= 0 then
        local pos, outward = loads.place_of(load, "find_venting"), vec(0, 1):rotated(load.heading)
        loads.drive(load, outward * -ACCELERATION * world.fragility, MOST_FORCE, (pos + load.pos * 3) / 4)
        world.effect("sparks", pos + outward * 14, { size = 40, colour = "#d8f4ff" })
        world.effect("beam", pos, { to = pos + outward * 55, size = 70, colour = "#9fc8dc" })
      end
    end,
  },
}
