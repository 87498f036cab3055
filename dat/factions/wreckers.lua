return {
  name = "Wreckers",
  colour = "#ff6a5c",
  description = "Salvagers who got tired of waiting for accidents.",
  enemies = { "guild", "traders" },
  standing = -50,
}
