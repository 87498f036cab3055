return {
  name = "Marriage line",
  kind = "harpoon",
  description = "From the Darby and Joan. It will stretch to twice its length sooner than part, and shrugs off most \z
    of what is fired at it.",
  price = 14000,
  mass = 3,
  range = 340,
  strength = 70000,
  stiffness = 70000,
  max_stretch = 1.2,
  damping = 1,
  toughness = 120,
}
