---@type OutfitFile
return {
  name = "Blink drive",
  kind = "system",
  description = "Puts the ship, and its tow, 500 m ahead.",
  price = 45000,
  sold_at = { "haven" },
  active = { cooldown = 10, energy = 60, use = "flee", range = 400 },
  on = {
    activate = function(ship)
      world.effect("flash", ship.pos, { size = ship.radius })
      ship:place({ pos = ship.pos + vec(500, 0):rotated(ship.heading) })
      world.effect("ring", ship, { size = ship.radius * 3 })
      world.sound("jump", ship.pos)
    end,
  },
}
