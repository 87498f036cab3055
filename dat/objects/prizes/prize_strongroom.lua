-- This lies at the bottom of The Principal, in Bad Debt. It has no seams, so it must be lifted whole.
return {
  based_on = "heavy_caisson",
  name = "Bank's strongroom",
  mass = 3000,
  radius = 110,
  price = 24000,
}
