return {
  name = "Guild",
  colour = "#58a6ff",
  description = "Keeps the lanes clear, and sends the bill afterwards.",
  allies = { "traders" },
  enemies = { "wreckers" },
  standing = 25,
}
