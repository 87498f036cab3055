return {
  name = "Wreckers",
  description = "Salvagers who got tired of waiting for accidents.",
  enemies = { "guild", "traders" },
  standing = -50,
}
