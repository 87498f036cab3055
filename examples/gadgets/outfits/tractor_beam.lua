local RANGE = 600 -- m
local FORCE = 1500 -- kN

---@type OutfitFile
return {
  name = "Tractor beam",
  kind = "system",
  description = "Draws the target in. It is much weaker than a rope, and nobody at Verge will give it marks.",
  price = 25000,
  sold_at = { "haven" },
  active = { cooldown = 2, duration = 12, drain = 10 },
  on = {
    activate = function(ship, e, memory)
      if not e.target or ship:distance(e.target) > RANGE then
        return false, tr("Choose a target within {} m.", RANGE)
      end
      memory.held = e.target
    end,
    deactivate = function(_, _, memory) memory.held = nil end,
    pulse = function(ship, _, memory)
      local held = memory.held
      if held and ship:distance(held) > RANGE then
        ship:deactivate("tractor_beam")
      elseif held then
        -- There are four pulses a second.
        local apart = ship.pos - held.pos --[[@as Vector]]
        held:push(apart:unit() * FORCE / 4)
        ship:push(apart:unit() * -FORCE / 4)
        world.effect("beam", ship, { to = held, size = 120, colour = "#74e8a6" })
      end
    end,
  },
}
