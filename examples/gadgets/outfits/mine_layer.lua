---@type OutfitFile
return {
  name = "Mine layer",
  kind = "system",
  description = "Leaves a mine astern, which waits two minutes for an enemy.",
  price = 15000,
  sold_at = { "haven" },
  active = { cooldown = 2, energy = 15, use = "flee", range = 600 },
  on = {
    activate = function(ship)
      local astern = ship.pos - vec(ship.radius + 25, 0):rotated(ship.heading)
      world.spawn("mine", { pos = astern, leader = ship })
    end,
  },
}
