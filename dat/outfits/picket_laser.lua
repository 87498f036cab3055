return {
  name = "Picket laser",
  kind = "point_defence",
  description = "Picks off missiles a long way out, one at a time. A swarm will get past it.",
  size = "medium",
  price = 19000,
  sold_at = { "guild_stores", "laboratory" },
  mass = 6,
  damage = 30,
  delay = 1,
  range = 480,
  energy = 12,
  colour = "#90ffe8",
}
