local RANGE = 380 -- m
local HEAVIEST = 40 -- t
local MOST = 6
local DRAWN_TO, DRAWING_SPEED = 70, 90 -- m and m/s
local CORD = { solid = false, strength = 20000, stiffness = 30000, max_stretch = 0.6, damping = 1 }

return {
  name = "Pod net",
  kind = "gear",
  description = "Gathers up to six pods or boats of 40 t or less, from 380 m round, and draws them in behind you.",
  price = 2500,
  sold_at = { "tow_gear", "chandler" },
  mass = 1,
  active = { cooldown = 3 },
  on = {
    ---@param ship Ship
    ---@return boolean started, Text? refusal
    activate = function(ship)
      local caught = 0
      for _, other in ipairs(ship:nearby({ disabled = true, range = RANGE, most = 30 })) do
        local suits = other.mass <= HEAVIEST and not other.fixed and other.kind ~= "debris" and other.kind ~= "rock"
        if suits and #other.tethers == 0 and #ship.tethers < MOST then
          world.tether(ship, other, CORD):reel(DRAWN_TO + 25 * #ship.tethers, DRAWING_SPEED)
          caught = caught + 1
        end
      end
      if caught == 0 then
        return false, tr("There is nothing loose and light within {} m, or the net is full.", RANGE)
      end
      world.effect("ring", ship, { size = RANGE, colour = "#e0c088" })
      return true
    end,
  },
}
