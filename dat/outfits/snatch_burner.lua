return {
  name = "Snatch burner",
  kind = "afterburner",
  description = "All shove and no speed, for getting a dead weight moving. Mind the line.",
  price = 9500,
  sold_at = { "tow_gear" },
  mass = 3,
  thrust = 2.2,
  speed = 1.05,
  fuel = 6,
}
