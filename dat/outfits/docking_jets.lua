return {
  name = "Docking jets",
  kind = "system",
  description = "Bleeds the main engine to the brakes and the side jets. Good for stepping out of a load's way.",
  price = 7000,
  sold_at = { "chandler", "tow_gear" },
  mass = 2,
  multiply = { thrust = 0.92, reverse_thrust = 1.3, strafe_thrust = 1.5 },
}
