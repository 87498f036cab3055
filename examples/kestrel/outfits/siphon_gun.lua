---@type OutfitFile
return {
  name = "Siphon gun",
  description = "Each hit puts a little back in your own shield.",
  kind = "gun",
  price = 9000,
  damage = 8,
  delay = 0.3,
  speed = 700,
  range = 700,
  colour = "#7fe0ff",
  sound = "ion",
  on = {
    strike = function(ship, e) ship:add({ shield = e.damage / 2 }) end,
  },
}
