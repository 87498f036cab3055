local SPELL = 12 -- s

return {
  name = "House wheel",
  kind = "gear",
  description = "From the Beginner's Luck. Five spins in six give you 80% more thrust for twelve seconds. The sixth \z
    halves it.",
  price = 32000,
  mass = 3,
  active = { cooldown = 35 },
  on = {
    ---@param ship Ship
    activate = function(ship)
      local has_won = math.random(6) > 1
      ship:modify("relic_house_wheel", { multiply = { thrust = has_won and 1.8 or 0.5 }, seconds = SPELL })
      ship:say(has_won and tr("Seventeen!") or tr("Zero. The house wins."))
    end,
  },
}
