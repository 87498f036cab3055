return {
  name = "Milk-round winch",
  kind = "winch",
  description = "From the Dilys May. It is quick, strong and small, and has never woken anybody.",
  price = 14000,
  mass = 2,
  reel_speed = 85,
  pull = 60000,
  capacity = 700,
}
