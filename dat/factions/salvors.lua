return {
  name = "Vane Salvage",
  description = "The competition. Never rude, and always there first.",
}
