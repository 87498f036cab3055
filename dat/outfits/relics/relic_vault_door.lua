return {
  name = "Vault door",
  kind = "system",
  description = "Adds 450 armour, and lets you hit things 40 m/s harder. Nobody knows the combination.",
  price = 14000,
  mass = 14,
  padding = 40,
  add = { armour = 450 },
}
