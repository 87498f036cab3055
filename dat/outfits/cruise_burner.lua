return {
  name = "Cruise burner",
  kind = "afterburner",
  description = "No kick at all, but it sips. For long, empty crossings.",
  price = 9000,
  sold_at = { "chandler" },
  mass = 3,
  thrust = 1.1,
  speed = 1.4,
  fuel = 2,
}
