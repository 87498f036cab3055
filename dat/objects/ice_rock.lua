return {
  name = "Ice rock",
  kind = "rock",
  mass = 300,
  radius = 32,
  armour = 500,
  contents = { water = 30 },
  colour = "#bfe8ff",
}
