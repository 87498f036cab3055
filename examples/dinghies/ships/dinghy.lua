return {
  name = "Dinghy", mass = 40, thrust = 6000, reverse_thrust = 5000, strafe_thrust = 4000, speed = 200, turn = 140,
  cargo = 5, price = 900,
  slots = { { kind = "tow", size = "medium", outfit = "harpoon" }, { kind = "tow", size = "medium",
    outfit = "winch" } },
}
