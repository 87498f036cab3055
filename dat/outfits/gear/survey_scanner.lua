local RANGE = 3000 -- m
local MOST = 30

return {
  name = "Survey scanner",
  kind = "gear",
  description = "Scans every wreck within 3 km at once, and targets the one that is worth most for its mass.",
  price = 5000,
  sold_at = { "tow_gear", "laboratory" },
  mass = 1,
  active = { cooldown = 6, energy = 40 },
  on = {
    ---@param ship Ship
    ---@return boolean started, Text? refusal
    activate = function(ship)
      local best, most = nil, 0.0
      for _, wreck in ipairs(ship:nearby({ kind = "wreck", range = RANGE, most = MOST })) do
        -- The tug's own mass must be moved too, so a wreck that weighs nothing is not the best of all.
        local rate = assert(world.appraise(wreck)).worth / math.sqrt(wreck.mass + 4 * ship.mass)
        wreck:reveal()
        if rate > most and not wreck.reserved and #wreck.tethers == 0 then
          best, most = wreck, rate
        end
      end
      if not best then
        return false, tr("There is no wreck to be had within {} m.", RANGE)
      end
      world.effect("ring", ship, { size = 900 })
      return ship:set_target(best)
    end,
  },
}
