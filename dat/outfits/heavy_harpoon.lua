return {
  name = "Heavy harpoon",
  kind = "harpoon",
  description = "A hawser as thick as a pilot, for moving things that have their own postcode.",
  size = "large",
  price = 48000,
  mass = 16,
  range = 600,
  delay = 1.5,
  strength = 300000,
  stiffness = 1500000,
  max_stretch = 0.25,
  line_mass = 0.02,
}
