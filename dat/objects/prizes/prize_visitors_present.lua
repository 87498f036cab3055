-- This lies in the hangar of The Guest Wing, in Last Lamp.
return {
  based_on = "heavy_caisson",
  name = "Visitors' present",
  mass = 900,
  radius = 65,
  armour = 9000,
  price = 11000,
}
