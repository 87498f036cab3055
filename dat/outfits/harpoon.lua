return {
  name = "Salvage harpoon",
  kind = "harpoon",
  description = "Aims all round, on a line with enough give to forgive a learner.",
  size = "medium",
  price = 9000,
  sold_at = { "tow_gear", "chandler" },
  mass = 3,
  range = 320,
  strength = 36000,
  stiffness = 150000,
  max_stretch = 0.3,
  damping = 0.5,
}
