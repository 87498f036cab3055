local RANGE = 500 -- m
local SHOVE, MOST_IMPULSE = 90, 30000 -- m/s, and kN·s

return {
  name = "Works hooter",
  kind = "gear",
  description = "From the Clocking Off. Everything loose within 500 m leaves, unless it is on your line.",
  price = 14000,
  mass = 2,
  active = { cooldown = 20, energy = 30 },
  on = {
    ---@param ship Ship
    activate = function(ship)
      for _, other in ipairs(ship:nearby({ range = RANGE, most = 40 })) do
        local stays = other.fixed
        for _, line in ipairs(other.tethers) do
          stays = stays or line.a == ship
        end
        if not stays then
          other:push((other.pos - ship.pos):unit() * math.min(SHOVE * other.mass, MOST_IMPULSE))
        end
      end
      world.effect("ring", ship, { size = RANGE, colour = "#e2c468" })
    end,
  },
}
