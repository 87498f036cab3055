return {
  name = "Tow engine",
  kind = "system",
  description = "Wider throats for the engines. You pull a third harder, and go home slower with nothing on.",
  price = 11000,
  sold_at = { "tow_gear" },
  mass = 6,
  multiply = { thrust = 1.35, reverse_thrust = 1.35, speed = 0.82 },
}
