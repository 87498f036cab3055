return {
  description = "Puts a line on the nearest wreck, and tows it gently round a circle for ever, as on the title screen.",
  interval = 0.1,
  settings = { x = -330, y = 420, radius = 400, speed = 42 },

  ---@param ship Ship
  ---@param _ Memory
  ---@param settings table<string, number>
  think = function(ship, _, settings)
    if #ship.tethers == 0 then
      local wreck = ship:nearest({ kind = "wreck" })
      if wreck then
        ship:harpoon(wreck)
      end
      return
    end
    local out = ship.pos - vec(settings.x, settings.y)
    local ahead = out:unit():rotated(90 + math.max(-50, math.min((out:length() - settings.radius) / 3, 50)))
    local change = ahead * settings.speed - ship.vel
    local along = change:rotated(-ship.heading)
    local turn = (ahead:angle() - ship.heading + 180) % 360 - 180
    ---@param value number
    ---@return number
    local function held(value)
      return math.max(-1, math.min(value, 1))
    end
    ship:control({ thrust = held(along.x / 40 + 0.12), strafe = held(along.y / 40), turn = held(turn / 40) })
  end,
}
