return {
  name = "Lamplighters",
  colour = "#4fe8d8",
  description = "They tend the jump beacons, and do not discuss the nine days when the beacons went out.",
  standing = 10,
}
