return {
  name = "Pendulum wire",
  kind = "harpoon",
  description = "A long, strong line of an alloy that takes no notice of heat. It was meant to keep a clock \z
    right.",
  price = 14000,
  size = "medium",
  mass = 6,
  heat_proof = true,
  range = 560,
  speed = 900,
  strength = 110000,
  stiffness = 480000,
  max_stretch = 0.28,
}
