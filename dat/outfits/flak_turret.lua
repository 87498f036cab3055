return {
  name = "Flak turret",
  kind = "point_defence",
  description = "Shoots down missiles, and nothing else.",
  price = 10000,
  sold_at = { "chandler", "armoury", "guild_stores" },
  mass = 4,
  damage = 6,
  delay = 0.22,
  range = 230,
  energy = 2,
  colour = "#d8f0ff",
}
