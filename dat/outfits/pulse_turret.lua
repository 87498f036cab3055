return {
  name = "Pulse turret",
  kind = "turret",
  description = "Minds its own target while you mind the flying.",
  price = 12000,
  mass = 5,
  damage = 7,
  delay = 0.35,
  speed = 900,
  range = 520,
  energy = 3,
  turn = 220,
  colour = "#ff8a5a",
}
