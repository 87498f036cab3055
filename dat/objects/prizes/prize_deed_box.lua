-- This lies at the foot of The Terms and Conditions, in Small Print.
return {
  based_on = "heavy_caisson",
  name = "Deed box",
  mass = 450,
  radius = 45,
  armour = 6000,
  price = 8000,
}
