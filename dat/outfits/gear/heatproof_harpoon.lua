return {
  name = "Heat-proof harpoon",
  kind = "harpoon",
  description = "A salvage line in a knitted sleeve of stone. A hot reactor cannot burn it through.",
  size = "medium",
  price = 12000,
  sold_at = { "tow_gear", "laboratory" },
  mass = 4,
  heat_proof = true,
  range = 320,
  strength = 36000,
  stiffness = 150000,
  max_stretch = 0.3,
}
