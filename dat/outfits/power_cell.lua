return {
  name = "Power cell",
  kind = "system",
  description = "Keeps hungry weapons firing.",
  price = 7000,
  sold_at = { "chandler", "laboratory" },
  mass = 3,
  add = { energy = 60, energy_regen = 10 },
}
