return {
  name = "Ore rock",
  kind = "rock",
  mass = 700,
  radius = 40,
  armour = 1500,
  contents = { ore = 24 },
  colour = "#f0a848",
}
