return {
  name = "Flak curtain",
  kind = "point_defence",
  description = "Fills the sky with gravel. It takes a mount that could have been shooting back.",
  size = "large",
  price = 34000,
  sold_at = { "guild_stores", "armoury" },
  mass = 22,
  damage = 8,
  delay = 0.08,
  range = 320,
  energy = 2,
  colour = "#d8f0ff",
}
