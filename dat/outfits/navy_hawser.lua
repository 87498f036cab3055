return {
  name = "Navy hawser",
  kind = "harpoon",
  description = "Twice the strength of a salvage line, and heat-proof. It was made for a war that was cancelled.",
  size = "medium",
  price = 16000,
  mass = 4,
  range = 420,
  strength = 72000,
  stiffness = 220000,
  max_stretch = 0.4,
  toughness = 40,
  heat_proof = true,
}
