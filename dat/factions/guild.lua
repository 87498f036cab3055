return {
  name = "Guild",
  description = "Keeps the lanes clear, and sends the bill afterwards.",
  allies = { "traders" },
  enemies = { "wreckers" },
  standing = 25,
}
