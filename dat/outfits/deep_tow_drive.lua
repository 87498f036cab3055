return {
  name = "Deep-tow drive",
  kind = "system",
  description = "A second engine room, for loads that have not noticed the first. It leaves little for the guns.",
  size = "large",
  price = 70000,
  sold_at = { "tow_gear" },
  mass = 80,
  multiply = { thrust = 1.7, reverse_thrust = 1.7, speed = 0.75, energy_regen = 0.7 },
}
