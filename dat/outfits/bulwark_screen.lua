return {
  name = "Bulwark screen",
  kind = "system",
  description = "A shield fit for a fort, with a fort's appetite.",
  size = "large",
  price = 64000,
  sold_at = { "guild_stores" },
  mass = 40,
  add = { shield = 600, shield_regen = 15, energy_regen = -16 },
}
