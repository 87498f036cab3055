return {
  name = "Pulse gun",
  kind = "gun",
  description = "Quick, accurate and easy to feed. It does nothing best but hit.",
  price = 6000,
  mass = 2,
  damage = 7.5,
  delay = 0.3,
  speed = 900,
  range = 560,
  energy = 3,
  arc = 6,
  colour = "#ff6a4a",
}
