return {
  name = "Ore rock",
  kind = "rock",
  mass = 700,
  radius = 40,
  armour = 3000,
  colour = "#f0a848",
}
