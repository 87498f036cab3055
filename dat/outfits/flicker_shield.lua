return {
  name = "Flicker shield",
  kind = "system",
  description = "A thinner shield that is back almost as soon as you have broken off.",
  price = 11000,
  sold_at = { "laboratory", "armoury" },
  mass = 2,
  multiply = { shield = 0.75, shield_regen = 3.5 },
}
