return {
  name = "Liner's gyro",
  kind = "system",
  description = "It once kept a ballroom level. It turns a tug on a coin, and asks for no power.",
  price = 12000,
  mass = 2,
  multiply = { turn = 1.4, strafe_thrust = 1.25 },
}
