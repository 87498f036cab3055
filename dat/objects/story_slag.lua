return {
  name = "Lump of slag",
  kind = "rock",
  mass = 2000,
  radius = 55,
  armour = 4000,
  colour = "#c08cff",
}
