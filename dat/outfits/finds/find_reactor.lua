local loads = require("loads")

local HEATS_IN, COOLS_IN = 120, 30 -- s
local HOT = 0.45 -- From this share of the way, it burns lines.
local BURNING = 0.012 -- Of a line's strength, at each pulse.
local BLAST = { share = 0.8, damage = 320, range = 500 }

return {
  name = "Restless reactor",
  kind = "find",
  description = "It heats while a line is on, burns the line, and then goes up. Hurry, rest it, or cut it off.",
  tone = "hazard",
  icon = "gfx/outfits/find_reactor.svg",
  price = 900,
  on = {
    ---@param load Ship
    ---@param memory table
    pulse = function(load, _, memory)
      memory.explosive = true
      local lines = load.tethers
      local change = #lines > 0 and world.fragility / HEATS_IN or -1 / COOLS_IN
      local heat = math.max((memory.gauge or 0) + change * loads.PULSE, 0)
      if heat >= HOT and (memory.gauge or 0) < HOT then
        loads.announce(load, tr("The reactor is glowing. So is the end of the line."))
      end
      memory.gauge, memory.note = heat, #lines > 0 and tr("{} s", math.ceil((1 - heat) / change)) or nil
      if heat >= 1 then
        loads.blow_up(load, "find_reactor", BLAST)
      elseif heat >= HOT then
        world.effect("flash", loads.place_of(load, "find_reactor"), { size = 30 * heat, colour = "#ff7a30" })
        for _, line in ipairs(lines) do
          line:heat(BURNING)
        end
      end
    end,
  },
}
