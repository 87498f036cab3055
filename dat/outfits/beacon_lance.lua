return {
  name = "Beacon lance",
  kind = "beam",
  description = "A beacon's spare lens, pointed the wrong way. Bring a reactor.",
  size = "large",
  price = 52000,
  sold_at = { "laboratory" },
  mass = 20,
  damage = 105,
  range = 640,
  energy = 42,
  arc = 12,
  colour = "#60f0e0",
}
