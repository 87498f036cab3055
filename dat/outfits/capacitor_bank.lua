return {
  name = "Capacitor bank",
  kind = "system",
  description = "One long, glorious volley, and a longer think afterwards.",
  price = 8000,
  sold_at = { "armoury", "laboratory" },
  mass = 4,
  add = { energy = 220 },
  multiply = { energy_regen = 0.9 },
}
