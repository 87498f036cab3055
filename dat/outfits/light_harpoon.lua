return {
  name = "Light harpoon",
  kind = "harpoon",
  description = "Enough for a pod or a small rock. It only fires forward.",
  price = 3000,
  sold_at = { "chandler", "tow_gear" },
  mass = 1,
  range = 260,
  arc = 60,
  strength = 12000,
  stiffness = 50000,
  max_stretch = 0.3,
  line_mass = 0.003,
}
