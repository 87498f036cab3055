local FIGHTERS = 3

---@type OutfitFile
return {
  name = "Fighter bay",
  kind = "system",
  description = "Launches a fighter, and keeps up to three flying.",
  price = 90000,
  sold_at = { "haven" },
  size = "large",
  mass = 30,
  active = { cooldown = 3, energy = 40, use = "attack", range = 1500 },
  on = {
    activate = function(ship, _, memory)
      local flying = {}
      for _, fighter in ipairs(memory.fighters or {}) do
        flying[#flying + 1] = fighter.alive and not fighter.disabled and fighter or nil
      end
      if #flying >= FIGHTERS then
        return false, tr("Every fighter is out.")
      end
      local door = ship.pos + vec(0, ship.radius + 30):rotated(ship.heading)
      flying[#flying + 1] = world.spawn("tick", {
        pos = door, vel = ship.vel, heading = ship.heading, leader = ship, ai = "escort",
      })
      memory.fighters = flying
      world.sound("launch", door)
    end,
  },
  signals = {
    recall = function(ship, data, memory)
      if data.carrier ~= ship then
        return
      end
      for _, fighter in ipairs(memory.fighters or {}) do
        world.effect("flash", fighter, { size = 25 })
        world.remove(fighter)
      end
      memory.fighters = nil
    end,
  },
}
