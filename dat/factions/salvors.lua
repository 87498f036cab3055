return {
  name = "Vane Salvage",
  colour = "#c08cff",
  description = "The competition. Never rude, and always there first.",
}
