return {
  name = "Large ore rock",
  kind = "rock",
  mass = 9000,
  radius = 90,
  armour = 20000,
  contents = { ore = 60 },
  colour = "#c98a5c",
}
