return {
  name = "Shield coil",
  kind = "system",
  description = "A bigger shield that comes back sooner, at the guns' expense.",
  price = 12000,
  sold_at = { "chandler", "armoury", "guild_stores" },
  mass = 3,
  add = { shield = 70, shield_regen = 4, energy_regen = -3 },
}
