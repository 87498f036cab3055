return {
  name = "Second line",
  kind = "harpoon",
  description = "A harpoon with keys of its own. Hold a long load by both ends, bring two home at once, or hang on \z
    to a rock while you winch.",
  price = 6000,
  sold_at = { "tow_gear" },
  mass = 2,
  second = true,
  range = 320,
  strength = 30000,
  stiffness = 130000,
  max_stretch = 0.3,
}
