return {
  name = "Small ore rock",
  kind = "rock",
  mass = 90,
  radius = 20,
  armour = 300,
  contents = { ore = 6 },
  colour = "#5fd6c0",
}
